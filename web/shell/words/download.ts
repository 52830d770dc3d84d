// In every language at once, since the chunk that failed may be the language itself.

import type { Language } from "../address.ts";

export interface DownloadWords {
  failed: string;
  tryAgain: string;
}

export const DOWNLOAD_WORDS: Record<Language, DownloadWords> = {
  en: {
    failed: "Part of Isomines could not be downloaded. Check your connection.",
    tryAgain: "Try again",
  },
  ko: {
    failed: "Isomines의 일부를 내려받지 못했습니다. 연결을 확인하세요.",
    tryAgain: "다시 시도",
  },
  ja: {
    failed: "Isominesの一部をダウンロードできませんでした。接続を確認してください。",
    tryAgain: "再試行",
  },
};
