// The play page's own sentences.

export const PLAY_WORDS = {
  en: {
    lostQuery:
      "This site redirected your link, and its redirects drop everything after a “?”. If the link chose a level or a board, this may be another game.",
    close: "Close",
  },
  ko: {
    lostQuery:
      "이 사이트는 링크를 다른 주소로 넘기면서 “?” 뒤의 내용을 버립니다. 링크에 난이도나 판이 지정되어 있었다면 이 게임은 다를 수 있습니다.",
    close: "닫기",
  },
  ja: {
    lostQuery:
      "このサイトはリンクを転送するときに「?」以降を削除します。リンクで難易度や盤面が指定されていた場合、これは別のゲームかもしれません。",
    close: "閉じる",
  },
};
