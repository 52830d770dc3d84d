// Japanese.

import { shellWords } from "../../../shell/words/ja.ts";
import type { Words } from "./en.ts";
import { formatWords } from "./formats/ja.ts";

export const words: Words = {
  ...shellWords,
  ...formatWords,

  needsGame: "パズルと図には、表示する局面が必要です。",
  newDay: "日付が変わり、新しい盤面です。前の盤面は「マイゲーム」にあります。",
  gaveUp: "この地雷数では、運任せのない盤面が見つかりませんでした。",
  gaveUpOnLogic: "この大きさでは、その難しさの盤面が見つかりませんでした。",
  playAnyLogic: "難しさを問わず遊ぶ",
  playClassic: "クラシックで遊ぶ",

  minesLeft: "残りの地雷",
  time: "時間",
  found: "見つけたマス",
  chooseLevel: "難易度を選ぶ",
  progress: "進み具合",
  toolSwitch: "タップの動作",
  tools: { dig: "掘る", flag: "旗" },
  claims: { dig: "安全", flag: "地雷" },
  undo: "戻す",
  pause: "一時停止",
  zoomIn: "拡大",
  zoomOut: "縮小",
  fit: "全体を表示",
  ways: {
    backToGame: "自分のゲームへ",
    previousGame: "前のゲームを再開",
    addressBoard: "このページの盤面へ",
    restoreAnswers: "答えを元に戻す",
  },
  levels: { casual: "お手軽", beginner: "初級", intermediate: "中級", expert: "上級" },
  modes: { "no-guess": "運任せなし", classic: "クラシック" },
  logics: { any: "おまかせ", easy: "やさしい", medium: "ふつう", hard: "むずかしい" },
  activities: { replay: "リプレイ", analysis: "検討", puzzle: "パズル" },
  daily: "デイリー",

  startAnywhere: "好きなマスを開いて始めます。最初のマスは必ず安全です。",
  startMarked: "印のあるマスから始めてください。",
  flagIsOn: "今はタップで旗が立ちます。始めるには「掘る」に切り替えてください。",
  startUnknown: "この盤面には開始マスがないため、最初のマスが地雷かもしれません。",
  modeNotes: {
    "no-guess": "この盤面は運任せなしで解けます。",
    classic: "クラシックの盤面です。運任せになることもあります。",
  },
  importedBoard: "安全なマスをすべて開きましょう。運任せになることもあります。",
  analysing: "検討用の局面です。旗、ヒント、確率を試せます。",
  paused: "一時停止中です。",
  dealing: "運任せのない盤面を探しています…",
  reviewing: "手を振り返っています…",
  zoomedToTap: "拡大しました。マスをもう一度タップするか、ドラッグで見回せます。",
  oddsExact: "各マスが地雷である確率(%)です。✓は安全、!は地雷です。",
  oddsEstimated: "この確率(%)は推定値です。証明済みなのは✓(安全)と!(地雷)だけです。",
  showOdds: "確率を表示",
  hideOdds: "確率を隠す",
  impossible: "ありえない局面です。数字と地雷数に合う配置がありません。",
  nothingLeft: "もう見つけるものはありません。",
  tooEarly: "最初のマスは必ず安全なので、確率はまだありません。",

  hintSteps: { explain: "解説", next: "次へ", follow: "打つ", dismiss: "完了" },
  firstClick: "✓のマスから始めましょう。必ず安全です。",
  lookAt: (clues, pair, usesTotal) =>
    pair
      ? "丸の数字と四角の数字を比べましょう。両方に接する閉じたマスはどれでしょう?"
      : `丸の数字${usesTotal ? "と残りの地雷数を" : clues === 1 ? "とその周りのマスを" : "をまとめて"}見てみましょう。`,
  reasons: ({ mine, sign, decided, clues, beside, percent }) => {
    const so = `${sign}のマスは${mine ? "地雷" : "安全"}です`;
    const lacking = (number: number, needs: number): string =>
      `地雷が${needs < number ? "あと" : ""}${needs}個必要`;
    return {
      satisfied: ({ number }) =>
        number === 0
          ? `丸のマスは空白なので、周りに地雷はありません。だから${so}。`
          : `丸の${number}の地雷${number}個には、もう旗が立っています。だから${so}。`,
      crowded: ({ number }) =>
        `丸の${number}には${lacking(number, decided)}で、残るマスも${decided}個だけです。だから${so}。`,
      pairSafe: ({ first, second, shared, elsewhere }) =>
        `丸の${first}には${lacking(first, shared + elsewhere)}で、ほかに${elsewhere ? `${elsewhere}マスしか` : "マスが"}ないため、しま模様のマスに地雷が必ず${shared}個あります。四角の${second}はそれで足りるので、${so}。`,
      pairMine: ({ first, second, shared, needs }) =>
        `四角の${second}には${lacking(second, needs)}ですが、丸の${first}により、しま模様には${shared}個までです。だから${so}。`,
      set: ({ ways }) =>
        `丸の数字をすべて満たす地雷の置き方は${ways ? `${ways}通り` : "多数"}あり、${ways === 1 ? "その場合" : "どの場合も"}${so}。`,
      total: ({ left, most }) => {
        if (left === 0) return `すべての地雷に旗が立っているので、${so}。`;
        if (clues === 0) return `残りの地雷も閉じたマスも${left}個です。だから${so}。`;
        if (beside)
          return `残りの地雷は${left}個です。この数と丸の数字の両方に合う置き方では、必ず${so}。`;
        return mine
          ? `残りの地雷${left}個のうち、丸の数字の隣には${most}個までです。残りがほかのマスを埋めるので、${so}。`
          : `残りの地雷${left}個は、すべて丸の数字の隣にあるはずです。だから${so}。`;
      },
      guess: ({ exact }) =>
        exact
          ? `安全と証明できるマスがなく、運任せになります。?のマスが最も安全で、地雷の確率は${percent}です。`
          : `複雑すぎて数えきれず、証明も見つかりません。?のマスが約${percent}で最も安全そうです。`,
    };
  },
  inferences: {
    suppose: ({ mine }) =>
      mine ? "●のマスが地雷だと仮定します。" : "○のマスが安全だと仮定します。",
    follows: ({ number, mine }) =>
      mine
        ? `すると丸の${number}の残りのマス、つまり枠の●はすべて地雷になります。`
        : `すると丸の${number}の地雷がそろい、枠の○は安全になります。`,
    firstCase: () => "ここで2通りに分かれます。まず、枠の●も地雷だとします。",
    otherCase: () => "その場合は成り立たないので、枠の○は安全になります。",
    breaks: ({ number, over }) =>
      `しかし、それでは丸の${number}に接する地雷が${over ? "多すぎます" : "足りません"}。`,
    overTotal: ({ mines, left }) =>
      left < 0
        ? "しかし、それでは残りの地雷数を超えます。"
        : `しかし、丸の数字には地雷があと${mines}個必要なのに、残りは${left}個です。`,
    underTotal: ({ mines, left }) =>
      `しかし、丸の数字により、残り${left}個の地雷のうち${mines}個しか閉じたマスに入りません。`,
  },
  patterns: { corner: "角", hole: "穴" },
  pattern: (name, reduced) => `${reduced ? "旗を引くと" : ""}${name}の定石です。`,
  leaveOutProved: "白いマスは安全なので除きます。",
  wrongFlag: () => "そこの旗は間違いです。",
  marks: {
    ringed: "丸",
    boxed: "四角",
    striped: "しま模様",
    supposed: "枠",
    safe: "安全",
    mine: "地雷",
    guess: "最も安全",
  },

  puzzleTask: (total) =>
    `安全か地雷かを証明できるマスに、すべて印を付けましょう。${total}個あります。`,
  rightAnswer: (mine, left) => `正解、${mine ? "地雷" : "安全"}です。あと${left}個。`,
  safestTask: "確実なマスはありません。最も危険の少ないマスに「安全」の印を付けましょう。",
  notSafest: (risk) => `そのマスの危険は${risk}です。もっと安全なマスがあります。`,
  foundSafest: "それが最善の一手です。数字は地雷の確率(%)です。",
  wrongAnswer: "違います。",
  onlyAGuess: (risk) => `それは運任せです。そこに地雷があっても(${risk})なくても、数字は合います。`,
  solved: "クリア! 証明できるマスをすべて見つけました。",

  result: "結果",
  won: "クリア!",
  lost: "地雷を踏みました。",
  safeMoveExisted: "安全な手がありました。✓のマスです。",
  noSafeMove: (exact, risk) =>
    exact
      ? `安全な手はありませんでした。その手の危険度は${risk}でした。`
      : `安全な手は見つかりません。その手の危険度は約${risk}でした。`,
  assisted: "補助ありのため、勝利にもベストタイムにもなりません。",
  seenBefore: "地雷を見たことのある盤面なので、記録されません。",
  uncounted: "このような盤面は成績に記録されません。",
  metBefore: "前に見た盤面なので、ベストタイムにはなりません。",
  unranked: "この盤面はベストタイムになりません。",
  newBest: "自己ベスト更新!",
  efficiency: "効率",
  best: "ベスト",
  challenge: "挑戦状",
  calendar: "カレンダー",
  withLogic: (depth) => `論理: ${depth}`,
  playAgain: "もう一局",
  retry: "この盤面に再挑戦",
  seconds: (amount) => `${amount}秒`,

  cleared: "開いた割合",
  actions: { open: "開く", flag: "旗", chord: "周りを開く", undo: "戻す" },

  boardSummary: (width, height, mines) => `地雷原、${width}列${height}行、地雷${mines}個。`,
  keysInBrief:
    "矢印で移動、スペースで開く、Fで旗、Qではてなマーク、Sで周りを読み上げ、Jで次の未解決の数字へ、Hでヒント。",
  place: (column, row) => `${column}列${row}行`,
  appearances: {
    closed: "閉じたマス",
    question: "はてなマーク",
    flag: "旗",
    wrongFlag: "間違った旗",
    hit: "爆発した地雷",
    mine: "地雷",
    hole: "マスなし",
    blank: "空白",
  },
  compass: ["上", "右上", "右", "右下", "下", "左下", "左", "左上"],
  arrows: { up: "上", right: "右", down: "下", left: "左" },
  around: "周り",
  nextNumber: "次の数字",
  provenSafe: "安全",
  provenMine: "確実に地雷",
  risk: (risk) => `危険度${risk}`,
  opened: (tiles) => `${tiles}マス開きました。`,
  undone: "手を戻しました。",
  refusals: {
    noSuchTile: "ここにマスはありません。",
    gameOver: "ゲームは終わっています。",
    noMinefield: "この局面には地雷の配置がないため、マスは開けません。",
    flagged: "旗の立っているマスです。",
    alreadyOpen: "すでに開いています。",
    notOpen: "周りを開けるのは数字のマスだけです。",
    wrongFlagCount: "数字の周りを開くには、先にその数だけ旗を立ててください。",
    nothingToOpen: "ここに開けるマスはもうありません。",
    nothingToUndo: "戻せる手がありません。",
  },

  sizeLine: (width, height, mines) => `${width}×${height} · 地雷${mines}個`,
  dailyBoard: "今日の盤面",
  pad: "カーソルボタン",
  views: { iso: "斜めから見る", flat: "真上から見る" },
  statistics: "成績",
  school: "教室",
  learn: "学ぶ",
  practise: "復習",
  drillsDue: (drills) => `復習${drills}問`,

  copyResult: "結果をコピー",
};
