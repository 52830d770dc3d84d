// Why a binary replay cannot be read. These come with the formats chunk.

import type { Flaw } from "bridge/mines-formats";
import type { Language } from "../../../../shell/address.ts";
import type { ByKind } from "../../../../shell/tagged.ts";

/** `format` is such as "AVF". */
export const DAMAGE: Record<Language, (format: string) => ByKind<Flaw>> = {
  en: (format) => ({
    cutShort: () => `This ${format} replay is cut short. Download or copy the whole file again.`,
    badByte: ({ offset }) => `This ${format} replay is damaged at byte ${offset}.`,
    badLayout: () => `This ${format} replay is damaged: its mines do not fit its board.`,
    wrongEnding: () =>
      `This ${format} replay may be cut or damaged: its clicks do not lead to the ending that it records.`,
    unknownVersion: () => `This ${format} replay is of a version that Isomines does not know.`,
    otherRules: () =>
      `This ${format} replay was played with recursive chords or flags, which Isomines does not have.`,
    tooLong: () => `This ${format} replay is over the limit of 150,000 presses and releases.`,
  }),
  ko: (format) => ({
    cutShort: () =>
      `이 ${format} 리플레이는 중간에 잘렸습니다. 파일 전체를 다시 받거나 복사하세요.`,
    badByte: ({ offset }) => `이 ${format} 리플레이는 ${offset}바이트 위치가 손상되었습니다.`,
    badLayout: () => `이 ${format} 리플레이는 손상되었습니다. 지뢰가 판과 맞지 않습니다.`,
    wrongEnding: () =>
      `이 ${format} 리플레이는 잘렸거나 손상된 것 같습니다. 클릭을 따라가도 기록된 결과가 나오지 않습니다.`,
    unknownVersion: () => `이 ${format} 리플레이는 Isomines가 모르는 버전입니다.`,
    otherRules: () =>
      `이 ${format} 리플레이는 Isomines에 없는 재귀 규칙(연쇄 열기나 연쇄 깃발)으로 한 게임입니다.`,
    tooLong: () => `이 ${format} 리플레이는 버튼을 누르고 뗀 횟수가 한도인 150,000번을 넘습니다.`,
  }),
  ja: (format) => ({
    cutShort: () =>
      `この${format}リプレイは途中で切れています。ファイル全体をダウンロードかコピーし直してください。`,
    badByte: ({ offset }) => `この${format}リプレイは、${offset}バイトの位置が壊れています。`,
    badLayout: () => `この${format}リプレイは壊れています。地雷が盤面に合いません。`,
    wrongEnding: () =>
      `この${format}リプレイは、途切れているか壊れているようです。クリックをたどっても、記録された結果になりません。`,
    unknownVersion: () => `この${format}リプレイは、Isominesが対応していないバージョンです。`,
    otherRules: () =>
      `この${format}リプレイは、Isominesにない再帰ルール（連鎖して開く、または旗を立てる）のゲームです。`,
    tooLong: () =>
      `この${format}リプレイは、ボタンを押した回数と離した回数の合計が上限の150,000回を超えています。`,
  }),
};
