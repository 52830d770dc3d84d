// Why a game cannot start. In every language at once, since no chunk can be fetched then.

import { type Language, languageOfTag } from "../address.ts";

interface BootWords {
  download: string;
  retry: string;
  noWasm: string;
  /** What the policy lacks comes after it. */
  policy: string;
}

export const BOOT_WORDS = {
  en: {
    download: "Isomines could not be downloaded. Check your connection.",
    retry: "Try again",
    noWasm: "Isomines needs WebAssembly, which is switched off in this browser.",
    policy: "This site’s Content-Security-Policy blocks Isomines. The site’s owner must allow:",
  },
  ko: {
    download: "Isomines를 내려받지 못했습니다. 연결을 확인하세요.",
    retry: "다시 시도",
    noWasm: "Isomines에는 WebAssembly가 필요하지만 이 브라우저에서는 꺼져 있습니다.",
    policy:
      "이 사이트의 Content-Security-Policy가 Isomines를 차단합니다. 사이트 운영자가 허용해야 합니다:",
  },
  ja: {
    download: "Isominesをダウンロードできませんでした。接続を確認してください。",
    retry: "再試行",
    noWasm: "IsominesにはWebAssemblyが必要ですが、このブラウザーでは無効です。",
    policy:
      "このサイトのContent-Security-PolicyがIsominesをブロックしています。サイト管理者の許可が必要です:",
  },
} satisfies Record<Language, BootWords>;

/** Of `table`, the words for the URL's language, the host page's, the browser's, or English. */
export function inReadersLanguage<Words>(table: Record<Language, Words>): Words {
  const query = new URLSearchParams(location.search);
  for (const tag of [query.get("lang"), query.get("pageLang"), ...navigator.languages]) {
    const language = languageOfTag(tag?.toLowerCase() ?? "");
    if (Object.hasOwn(table, language)) return table[language as Language];
  }
  return table.en;
}
