// The school's sentences, in Japanese.

import type { SchoolWords } from "./en.ts";

export const ja: SchoolWords = {
  tabs: { today: "今日", course: "講座", patterns: "定石" },
  figures: { done: "完了", due: "残り", rating: "レート", best: "最高" },
  leave: "出る",
  skip: "とばす",
  next: "次へ",
  done: "完了",
  again: "もう一度",
  nextLesson: "次の講座",
  place: (number, total) => `${total}問中${number}問目`,
  solvedCount: (solved) => `${solved}問正解`,
  upNext: (lesson) => `次の講座: ${lesson}`,
  courseDone: "すべての講座を終えました。",

  drills: "あなたの復習",
  drillsAbout: "自分のゲームの場面を、向きを変えて解きます。",
  noDrills: "ゲームを終えると、不要な運任せや長く迷った場面がここに出ます。",
  nextDrill: (when) => `今はすべて終わりました。次は${when}です。`,
  allLearned: "すべて身につきました。新しいゲームから新しい復習ができます。",
  causes: {
    guess: (when) =>
      `${when}、ここで運任せにしましたが、確実な手がありました。向きは変えてあり、欠けた所に地雷はありません。`,
    hesitation: (when) =>
      `${when}、ここで長く迷いました。向きは変えてあり、欠けた所に地雷はありません。`,
  },
  drillWas: (topic) => `決め手: ${topic}。`,
  comesBack: (when) => `${when}にまた出ます。`,
  learned: "この場面はもう身につきました。",

  puzzles: "パズル",
  puzzlesAbout: "実力に合わせて、いくらでも出ます。",
  rating: (rating) => `レート ${rating}`,
  puzzleRule: "欠けた所に地雷はありません。間違い、運任せ、ヒント、とばすは失敗になります。",
  ratedAlready: "失敗として記録されました。最後まで解いても、これ以上は下がりません。",
  puzzleWas: (topic, rating) => `決め手: ${topic}。この問題のレートは${rating}です。`,

  rush: "ラッシュ",
  rushAbout: "3分でできるだけ多く解きます。",
  rushRule: "だんだん難しくなります。ヒントはなく、3回の失敗で終わりです。",
  missesLeft: (misses) => `残り${misses}回`,
  rushOver: (isTimeUp, solved) =>
    `${isTimeUp ? "時間切れです" : "3回失敗しました"}。${solved}問解きました。`,
  newBest: "最高記録です!",
  bestIs: (best) => `最高記録は${best}問です。`,

  patternsAbout: "ゲーム、復習、パズルをもとに、苦手な順に並べています。選ぶと練習できます。",
  standings: { weak: "苦手", growing: "上達中", strong: "得意", untried: "まだ" },
  cleanOf: (clean, tries) => `直近${tries}問中${clean}問正解`,
  slips: (slips) => `ゲームで${slips}回の見落とし`,

  topics: {
    oneNumber: {
      name: "数字ひとつ",
      gist: "すべて地雷か、すべて安全か",
      lesson:
        "数字は、角も含めた周りの地雷の数です。そのすべてに旗があれば残りは安全なので、押しましょう。閉じたマスがちょうどその数ならすべて地雷なので、「地雷」に切り替えて押します。",
    },
    corner: {
      name: "角",
      gist: "1マスだけ残った1",
      lesson:
        "閉じた場所がとがっている所を見ましょう。その角だけに接する1は地雷を教えてくれ、その地雷で隣の数字も満たされることがよくあります。",
    },
    oneOne: {
      name: "1-1",
      gist: "3つ目のマスは安全",
      lesson:
        "欠けた所と盤の外に地雷はありません。最初の1は閉じたマス2つだけに接するので、地雷はそのどちらかです。隣の1も両方に接するので、同じ地雷で満たされます。その1の残りのマスは安全です。",
    },
    oneTwo: {
      name: "1-2",
      gist: "遠いマスは地雷",
      lesson:
        "壁ぞいで、1は2と共有する2マスに地雷を1個しか許しません。だから2の3つ目のマスは地雷で、1の3つ目のマスは安全です。",
    },
    oneTwoOne: {
      name: "1-2-1",
      gist: "地雷は1の前",
      lesson: "両側から見た1-2です。地雷は2つの1の前にあり、2の前のマスは安全です。",
    },
    oneTwoTwoOne: {
      name: "1-2-2-1",
      gist: "地雷は2の前",
      lesson: "1-2が背中合わせに2つ並んだ形です。地雷は2つの2の前にあり、1の前のマスは安全です。",
    },
    reduction: {
      name: "旗を引く",
      gist: "まず旗を引きましょう",
      lesson:
        "数字から、接している旗の数を引いてみましょう。旗が1本ある2は1、3は2です。すると、知っている定石が見えてきます。",
    },
    hole: {
      name: "穴",
      gist: "すき間の先を見る",
      lesson:
        "壁のすき間に数字があります。手前の数字は、両脇のマスに地雷を置きます。奥の数字がそれで足りるなら、その先のマスは安全です。",
    },
    pair: {
      name: "数字ふたつ",
      gist: "定石の元になる考え方",
      lesson:
        "マスを共有する2つの数字を見ます。必要な地雷の差が、大きい方だけに接するマスの数と同じなら、そこはすべて地雷で、小さい方だけに接するマスは安全です。",
    },
    chain: {
      name: "もしも",
      gist: "数字3つ以上",
      lesson:
        "2つで解けないときは、あるマスを地雷、または安全と仮定して数字をたどります。数字が合わなくなれば、その逆が正解です。途中で2通りに分けることもあります。ヒントが1歩ずつ案内します。",
    },
    counting: {
      name: "地雷を数える",
      gist: "残りの数も手がかり",
      lesson:
        "終盤では、上の旗の横にある残りの地雷数を見ましょう。数字がそのすべてを使うなら、ほかのマスは安全です。入りきらないなら、残りはほかのマスにあります。",
    },
    guessing: {
      name: "上手な運任せ",
      gist: "確実なマスがないとき",
      lesson:
        "クラシックでは運任せが必要なこともあります。8マスに接する1は各マス1/8、3マスに接する2は2/3の危険です。残りの地雷は数字に接しないマスに散らばります。比べて、最も低い所を選びましょう。",
    },
  },
};
