// What to type instead of rows that were refused. These come with the formats chunk.

import type { Remedy } from "bridge/mines-formats";
import type { Language } from "../../../../shell/address.ts";

export const REMEDIES: Record<Language, Record<Remedy, string>> = {
  en: {
    tiles:
      "Type “.” for a closed tile, “0” to “8” for an open one, “F” for a flag, “*” for a mine and “-” for no tile. Start a title with “# ”.",
    hit: "“X” is the one mine that was hit in a lost position. Type “*” for a mine, “.” for a closed tile or “F” for a flag.",
    total: "Give the number of mines once, flagged ones included, on a line such as “mines: 10”.",
    start: "Mark one safe tile with “S”, or type “start: X,Y”, where the top left is “start: 0,0”.",
    layout:
      "Rows with a “*” or an “o” must show every mine, as “*” or “F”. For a position, use only “.”, “F” and digits.",
    sameLength:
      "Make all rows the same length, with “0” for an empty open tile and “-” for no tile.",
    blanks:
      "A blank is not a tile. Type “0” for an empty open tile or “-” for no tile, or else remove the blanks.",
    labels: "These look like row or column numbers. Remove them.",
    gap: "If it is all one board, remove the blank line above this one.",
    comment: "It stands between rows. Remove it, or start it with “# ”.",
    oneLine: "Put each row on a line of its own. If it is one row, remove its spaces.",
    json: "Only the mines command reads JSON. Type each row on a line of its own, under a line such as “mines: 10”.",
  },
  ko: {
    tiles:
      "닫힌 칸은 “.”, 열린 칸은 “0”~“8”, 깃발은 “F”, 지뢰는 “*”, 칸이 없는 곳은 “-”로 적으세요. 제목은 “# ”로 시작하세요.",
    hit: "“X”는 진 국면에서 밟은 지뢰 하나에만 씁니다. 지뢰는 “*”, 닫힌 칸은 “.”, 깃발은 “F”로 적으세요.",
    total: "깃발을 꽂은 것까지 포함한 지뢰 수를 “mines: 10”처럼 한 줄에 한 번만 적으세요.",
    start:
      "안전한 칸 하나를 “S”로 표시하거나 “start: X,Y”라고 적으세요. 왼쪽 위는 “start: 0,0”입니다.",
    layout:
      "“*”나 “o”를 쓰면 모든 지뢰를 “*”나 “F”로 적어야 합니다. 국면에는 “.”, “F”, 숫자만 쓰세요.",
    sameLength:
      "모든 행의 길이를 맞추세요. 숫자가 없는 열린 칸은 “0”, 칸이 없는 곳은 “-”로 적습니다.",
    blanks:
      "공백은 칸이 아닙니다. 숫자가 없는 열린 칸은 “0”, 칸이 없는 곳은 “-”로 적거나 공백을 지우세요.",
    labels: "행 번호나 열 번호로 보입니다. 번호를 지우세요.",
    gap: "모두 한 판이라면 이 줄 위의 빈 줄을 지우세요.",
    comment: "행과 행 사이에 있습니다. 지우거나 “# ”로 시작하세요.",
    oneLine: "한 줄에 한 행씩 적으세요. 한 행짜리 판이라면 공백을 지우세요.",
    json: "JSON은 mines 명령만 읽습니다. “mines: 10” 같은 줄 아래에 한 줄에 한 행씩 적으세요.",
  },
  ja: {
    tiles:
      "閉じたマスは「.」、開いたマスは「0」〜「8」、旗は「F」、地雷は「*」、マスのない所は「-」と書いてください。タイトルは「# 」で始めてください。",
    hit: "「X」は、負けた局面で踏んだ地雷1つだけに使います。地雷は「*」、閉じたマスは「.」、旗は「F」と書いてください。",
    total: "旗を立てたものも含めた地雷の数を、「mines: 10」のような行に1回だけ書いてください。",
    start:
      "安全なマス1つを「S」にするか、「start: X,Y」と書いてください。左上は「start: 0,0」です。",
    layout:
      "「*」か「o」を使うときは、すべての地雷を「*」か「F」で書いてください。局面には「.」「F」と数字だけを使います。",
    sameLength:
      "すべての行を同じ長さにしてください。数字のない開いたマスは「0」、マスのない所は「-」と書きます。",
    blanks:
      "空白はマスになりません。数字のない開いたマスは「0」、マスのない所は「-」と書くか、空白を消してください。",
    labels: "行番号か列番号のようです。番号を消してください。",
    gap: "全体で1つの盤面なら、この行の上の空行を消してください。",
    comment: "盤面の行の間にあります。消すか、「# 」で始めてください。",
    oneLine: "1行ごとに改行してください。1行だけの盤面なら、空白を消してください。",
    json: "JSONを読めるのはminesコマンドだけです。「mines: 10」のような行の下に、1行ずつ書いてください。",
  },
};
