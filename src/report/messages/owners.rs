//! The words on whose a mark is, and on marks that are hidden or odd.

catalogue! {
    WHOSE: "It is unclear which digits are the puzzle's own and which are answers.", "分不清哪些数字是题目原有的，哪些是填上去的。";
    ODD_MARKS: "The photo is clear, but some marks could be read in more than one way.", "照片是清楚的，但有些字迹不止一种读法。";
    HIDDEN: "Covered: {cells}. The givens that show are enough to solve the puzzle.", "被挡住的格子：{cells}。露出的已知数已足够解题。";
    MIRRORED: "Written back to front, and marked as meant: {cells}.", "写反了的数字（按本意批改）：{cells}。";
    FAULTY_KEY: "This answer key breaks the rules.", "这份答案不符合规则。";
}
