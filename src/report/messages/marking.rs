//! The words of marks, scores and corrections.

catalogue! {
    COUNTS: "Answers: {right} right, {wrong} wrong, {empty} empty, {doubtful} doubtful.",
        "作答：对 {right} 格，错 {wrong} 格，空 {empty} 格，看不清 {doubtful} 格。";
    SHOULD_BE: "{^cell} should be {value}.", "{cell}应该填 {value}。";
    NOT_RIGHT: "{^cell} isn't right yet.", "{cell}还不对。";
    NOT_MARKED: "Too hard to read, so not marked: {cells}.", "看不清，没有批改：{cells}。";
    REPAIRED: "{^cell} looked like {a:read}, but only {a:used} fits. Please check it.", "{cell}看起来像 {read}，但只有 {used} 符合规则，请核对。";
    REPAIRED_TO_BLANK: "{^cell} looked like a printed {read}, but the puzzle only works without it. Please check it.",
        "{cell}看起来印着 {read}，但去掉它题目才成立，请核对。";
    REPAIRED_FROM_BLANK: "{^cell} didn't look printed, but the puzzle only works with {a:used} there. Please check it.",
        "{cell}看起来没有印数字，但那里是 {used} 题目才成立，请核对。";

    PERFECT: "{right|It's|All the answers are} right: {right} out of {right}. Well done!", "{right} 格全部正确，真棒！";
    RIGHT_SO_FAR: "{right} right and no mistakes, with {empty} to go. Keep it up!", "已经填对 {right} 格，一个都没错，还剩 {empty} 格，加油！";
    SCORE: "{right} out of {all} right", "{all} 格中填对 {right} 格";
    SCORE_WRONG: "{count} to put right", "{count} 格要订正";
    SCORE_EMPTY: "{count} left empty", "{count} 格没有填";
    SCORE_DOUBTFUL: "{count} too hard to read", "{count} 格看不清";
    SCORE_WITH: "{score}, with {rest}.", "{score}，{rest}。";
    SCORE_COMMA: ", ", "，";
    SCORE_AND: "{most} and {last}", "{most}，{last}";
    NOT_STARTED: "Nothing is filled in yet.", "还没有开始填。";
    PAGE_SCORE: "This page: {right} out of {all} right.", "这一页：{all} 格中填对 {right} 格。";
    PAGE_SCORE_OF_SOME: "The puzzles that could be marked: {right} out of {all} right.", "能批改的题：{all} 格中填对 {right} 格。";
    MORE_MISTAKES: "{count} more {count|answer is|answers are} ringed.", "另外还圈出了 {count} 格。";
    MORE_STEPS: "{count} more {count|step does|steps do} not fit on this picture.", "还有 {count} 步，图上写不下了。";
}
