//! Where to look and what to try. None names a value together with its cell.

catalogue! {
    LAST_EMPTY_CELL: "Look at {house}: only one cell is empty. What is missing?", "看{house}：只剩一个空格了，还缺什么？";
    HIDDEN_SINGLE: "Look at {house}: where can the {value} go?", "看{house}：{value} 能填在哪里？";
    NAKED_SINGLE: "Look at {cell}: what is already in its {groups}, and what does that leave?",
        "看{cell}：它所在的{groups}里已经有什么了？还剩什么能填？";
    LOCKED: "Look at {house}: where can the {value} go, and where does that rule it out?", "看{house}：{value} 能填在哪几格？由此能排除哪些位置？";
    NAKED_SUBSET: "Look at {house}, and pencil in what each empty cell can hold. Which {count} cells share the same {count} choices?",
        "看{house}，把每个空格能填的数记下来。哪{count}格正好共用{count}个数？";
    HIDDEN_SUBSET: "Look at {house}: in which cells can {values} go, and what else fits there then?",
        "看{house}：{values} 能填在哪几格？这几格还能填别的吗？";
    FISH: "Look at {house}: where can the {value} go in each? Do those places line up?", "看{house}：{value} 各能填在哪里？这些位置对齐了吗？";
    RECTANGLE: "Look at the rectangle in {rows}, {columns}: what would let its corners swap places?",
        "看{rows}和{columns}交叉的四格：怎么填会让它们能够互换？";
    TRY_EACH: "Pencil in what each empty cell can hold. Then look at {cell}: try each of its choices, and follow what happens.",
        "先把每个空格能填的数记下来，再看{cell}：每个数都试一试，看看会怎么样。";
    CAGE: "Look at {cage}: what can make its number?", "看{cage}：哪些数能凑出它标的数？";
    PARITY: "Look at {cells}: odd or even, and what does that rule out?", "看{cells}：该填奇数还是偶数？能排除哪些数？";
    MARK: "Look at {cells}: what does the mark between them rule out?", "看{cells}：两格之间的标记能排除哪些数？";
    THERMO: "Look at the thermometer through {cells}: how small and how big can each cell be?", "看经过{cells}的温度计：每一格最小是几，最大是几？";
    ARROW: "Look at the arrow from {cell}: what can it add up to?", "看从{cell}出发的箭头：它加起来可能是几？";
    UNMARKED: "Look at {cells}: there is no mark between them. What does that rule out?", "看{cells}：两格之间没有标记，这能排除哪些数？";
    HOUSE_SUM: "Look at {house}: what is the total there, and how much do the cages make?", "看{house}：总和应该是多少？那些框加起来又是多少？";
}
