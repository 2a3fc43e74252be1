//! The names of techniques. The English is the name in JSON.

use super::Message;

pub const TECHNIQUES: &[Message] = table! {
    "last empty cell", "最后一格";
    "hidden single", "排除法";
    "naked single", "唯余法";
    "locked candidates", "区块排除";
    "naked pair", "显性数对";
    "naked triple", "显性三数组";
    "naked quad", "显性四数组";
    "hidden pair", "隐性数对";
    "hidden triple", "隐性三数组";
    "hidden quad", "隐性四数组";
    "x-wing", "二链列";
    "swordfish", "三链列";
    "jellyfish", "四链列";
    "finned x-wing", "带鳍二链列";
    "finned swordfish", "带鳍三链列";
    "finned jellyfish", "带鳍四链列";
    "xy-wing", "XY 翼";
    "xyz-wing", "XYZ 翼";
    "w-wing", "W 翼";
    "skyscraper", "摩天楼";
    "two-string kite", "双线风筝";
    "turbot fish", "多宝鱼";
    "unique rectangle", "唯一矩形";
    "x-chain", "同数链";
    "xy-chain", "双值格链";
    "alternating chain", "交替推理链";
    "forcing chain", "强制链";
    "cage sum", "框内求和";
    "cage arithmetic", "框内运算";
    "house sum", "总和法";
    "odd or even", "奇偶";
    "greater than", "比大小";
    "consecutive", "连续数";
    "double", "两倍";
    "pair sum", "两格之和";
    "thermometer", "温度计";
    "arrow", "箭头";
    "unmarked neighbours", "无标记的邻格";
    "reveal", "直接给出";
};
