//! The key to the marks on a picture.

catalogue! {
    ANSWER: "filled in for you", "替你填上的答案";
    POSSIBLE_ANSWER: "one way to fill it in", "其中一种填法";
    WRONG: "not right yet", "还不对";
    RIGHT_VALUE: "what it should be", "正确答案";
    DOUBTFUL: "too hard to read", "看不清";
    CLASH: "these clash", "互相冲突";
    AS_READ: "how the print was read", "识别出的数字";
    REPAIRED: "taken as this: please check", "按这个数来解，请核对";
    REPAIRED_CLUE: "please check this clue", "请核对这个条件";
    CORRECTED: "as you corrected it", "按你的更正";
    HOUSE: "where to look", "要看的地方";
    REASON: "the reason", "理由";
    TARGET: "the cell to fill", "要填的格子";
    CANDIDATE: "could go here", "可能填的数";
    CROSSED_OUT: "crossed out", "划掉的数";
}
