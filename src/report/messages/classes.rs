//! The words of a class's scores.

catalogue! {
    PAGE_OF: "{file}, page {page}", "{file} 第 {page} 页";
    ABOUT: "{subject}: {text}", "{subject}：{text}";
    PUZZLE: "Puzzle {number}", "第 {number} 题";
    PUZZLES: "Puzzles {numbers}", "第 {numbers} 题";
    PUZZLE_AS_ON: "Puzzle {number} of {name}", "{name} 的第 {number} 题";
    SCORE: "{right} of {cells} right", "{cells} 格中对 {right} 格";
    SCORE_IN_PART: "{score}; puzzles not marked: {count}", "{score}；另有 {count} 题未批改";
    NOT_MARKED: "not marked", "未批改";
    CHECK_CELLS: "Please check by eye: {cells}.", "请人工核对{cells}。";

    SCORES: "Scores", "成绩";
    CLASS: "The class", "全班情况";
    NEED_A_LOOK: "Pages that need a look or a retake", "需要核对或重拍的页";
    SHARE_RIGHT: "{percent}% right, over {pages} pages", "正确率 {percent}%（共 {pages} 份）";
    OFTEN_WRONG: "{cell} is wrong on {pages} pages: {answers}", "{cell}有 {pages} 份做错：{answers}";
    BETWEEN_ANSWERS: ", ", "，";
    WROTE: "{count} wrote {symbol}", "{count} 人写了 {symbol}";
}
