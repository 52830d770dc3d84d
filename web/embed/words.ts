// What every game's element says by itself, and in which language.

import { LANGUAGES, type Language, languageOfTag } from "../shell/address.ts";

export const WORDS: Record<Language, { failed: string; retry: string }> = {
  en: { failed: "The game did not load.", retry: "Try again" },
  ko: { failed: "게임을 불러오지 못했습니다.", retry: "다시 시도" },
  ja: { failed: "ゲームを読み込めませんでした。", retry: "再試行" },
};

/** The first of these language tags that the games speak. */
export function firstSpoken(...tags: (string | undefined)[]): Language | undefined {
  const languages = tags.map((tag = "") => languageOfTag(tag.toLowerCase()) as Language);
  return languages.find((language) => LANGUAGES.includes(language));
}
