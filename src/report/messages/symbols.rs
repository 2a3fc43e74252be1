//! What the labels of pictures stand for.

catalogue! {
    PICTURES: "The pictures have numbers here: {places}.", "这里给图案编了号：{places}。";
    PICTURE_AT: "{label} is in {cell}", "{label} 是{cell}的图案";
    BETWEEN_PICTURES: "; ", "；";
    ABSENT_PICTURE: "One picture is given nowhere in the grid, so {label} stands for it.", "有一种图案在盘面里没有给出，用 {label} 代替。";
}
