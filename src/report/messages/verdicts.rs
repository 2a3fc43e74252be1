//! The words of verdicts and advice.

catalogue! {
    NO_SUDOKU: "No sudoku found. Get the whole grid in the picture, in focus and in even light.",
        "没有找到数独。请把整个盘面拍进画面，对好焦，光线要均匀。";
    NO_TYPED_SUDOKU: "No sudoku found in this text. Type it row by row, with . for an empty cell.",
        "这段文字里没有找到数独。请逐行输入，空格用 . 表示。";

    TITLE: "{size}x{size} {variant}: {verdict}", "{size}x{size} {variant}：{verdict}";
    GRADED: "one solution, {difficulty}", "唯一解，{difficulty}";
    UNGRADED: "one solution", "唯一解";
    EASY: "easy", "简单";
    MEDIUM: "medium", "中等";
    HARD: "hard", "困难";
    EXPERT: "expert", "专家级";
    EXTREME: "extreme", "极难";
    IMPOSSIBLE: "no solution", "无解";
    SEVERAL: "several solutions", "有多个解";
    ONE_OF_SEVERAL: "one of several solutions", "多个解中的一个";
    NOT_READ: "could not be read", "看不清";
    NOT_HANDLED: "its extra rules could not be read", "额外规则没能识别";
    NOT_FINISHED: "gave up", "未能解出";
    KEY: "an answer key, left alone", "答案页，无需求解";

    NO_SOLUTION: "This puzzle has no solution: nobody could finish it. It may be a misprint.", "这道题无解，怎么填都填不完，可能是印错了。";
    CONFLICTS: "The printed numbers clash in {cells}.", "{cells}印的数互相冲突。";
    MANY_SOLUTIONS: "This puzzle has more than one solution. A printed number may be missing, or it may have an extra rule that this program doesn't know.",
        "这道题不止一个解。可能少印了数字，也可能还有本程序不认识的规则。";
    GAVE_UP: "This puzzle took too long to work out. Check that its numbers are right.", "这道题算了很久也没有结果。请核对题目里的数字。";
    CLUES_UNCLEAR: "This puzzle has extra clues, and they could not all be read, or do not work out. A sharper photo from closer may help.",
        "这道题有额外的条件，但没能全部看清，或者互相对不上。请靠近一些，拍得更清楚。";
    UNKNOWN_MARKS: "This puzzle has marks that look like a rule that this program doesn't know.", "这道题上有些标记，像是本程序不认识的规则。";
    CUT_OFF: "The grid is cut off at the {side}. Step back so that all of it is in the picture.", "盘面的{side}没有拍全。请退后一点，把整个盘面拍进去。";
    TOP: "top", "上边";
    RIGHT: "right", "右边";
    BOTTOM: "bottom", "下边";
    LEFT: "left", "左边";
    COVERED: "Part of the grid is covered. Uncover it and take the photo again.", "盘面有一部分被挡住了。请移开遮挡后重拍。";
    GLARE: "Glare hides part of the grid. Turn off the flash or tilt the page.", "反光遮住了部分盘面。请关掉闪光灯或换个角度。";
    TOO_SMALL: "The grid is too small to read. Move closer, or send the photo at full size.", "盘面太小，看不清。请靠近一些，或使用原图。";
    BLURRED: "The photo is too blurred. Hold still in good light, and tap the grid to focus.", "照片太模糊。请在光线充足处拿稳手机，点一下盘面对焦。";
    UNCLEAR: "Some cells could be read in more than one way. A sharper, flatter photo would help.", "有些格子看不准。请把纸放平，拍得更清楚一些。";
    LINES_LOST: "The lines of the grid are hard to see. Press the page flat, and take the photo from straight above.", "看不清盘面的格线。请把纸压平，从正上方拍。";
    WHICH_WAY_UP: "It is unclear which way up the puzzle is. Take a sharper photo, upright and not mirrored.", "看不出题目的方向。请正着拍一张更清楚的照片，不要镜像。";
    BOXES_UNMARKED: "The boxes are not marked, and wide and tall boxes give different solutions.", "没有标出宫的形状，横宫和竖宫会得到不同的解。";
    USUAL_BOXES: "This is the solution for the usual, wide boxes. Tall boxes give another.", "这是常见的横宫的解；若是竖宫，解会不同。";
    REGIONS_UNCLEAR: "The thick lines between the regions are hard to see. Take a sharper photo from closer.", "看不清区域之间的粗线。请靠近一些重拍。";
    NOT_IN_PHOTO: "This puzzle is not in the photo, or too little of it is. Get the whole page in the picture.",
        "照片里没有这道题，或者只拍到一小部分。请把整页拍进去。";
    BLANK_UNREAD: "This puzzle could not be read on the blank sheet. Use a clearer copy of it, or type it in.",
        "空白卷上的这道题看不清。请换一份更清楚的空白卷，或者把题目打出来。";
    OTHER_SHEET: "This page is not a copy of the blank sheet: its puzzles are different.", "这一页和空白卷不是同一份：题目不一样。";
    DOUBTFUL_CELLS: "Hard to read: {cells}.", "看不清的格子：{cells}。";
    SET_TIP: "To correct a cell, add --set {cell}=<digit>, or --set {cell}=0 if nothing is printed there.",
        "可用 --set {cell}=<数字> 更正一格；该格没有印数字则用 --set {cell}=0。";
    BOX_TIP: "Say which with --box {rows}x{columns} or --box {columns}x{rows} (rows x columns).", "请用 --box {rows}x{columns} 或 --box {columns}x{rows}（行 x 列）指定。";
    LEGEND: "[ ] given   ! wrong   ? doubtful", "[ ] 已知数   ! 错误   ? 不确定";
}
