//! The words that say what some work is, in the languages that students write in. They only break ties.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::characters::folded;
use crate::model::maze::Direction;

/// What a word says about the work beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// An order that may leave out the goal.
    Expanded,
    /// An order that some courses end with the goal, and some do not.
    Closed,
    Order,
    Path,
    /// A path in front of moves, and a length beside a number.
    Moves,
    Cost,
    Total,
    Length,
    Frontier,
    Added,
    Parent,
    /// What the problem gives, or the search passes over.
    Background,
    /// Something that is never part of an answer, such as a time or a student's number.
    Unrelated,
    Node,
    Step,
    Round,
    Start,
    Goal,
    /// It leads from one place or move to the next.
    Link,
    /// It offers work in place of other work.
    Correction,
    /// It compares or explains, so the work beside it need not be the answer.
    Remark,
    Direction(Direction),
}

/// Words in lower case and without accents. A `*` stands for any ending, or any beginning.
/// A whole word wins over a pattern, and an earlier pattern over a later one.
const WORDS: [(Meaning, &str); 21] = [
    (
        Meaning::Cost,
        "cost costs costing coste* costo* cuesta *kosten* kostet cout coute couts custo* custa pathcost totalcost \
         weight peso poids gewicht стоимост* стоит цена вес maliyet* लागत कीमत खर्च मूल्य 代价 成本 花费 费用 耗费 开销 代價 权重",
    ),
    (
        Meaning::Length,
        "length len distance dist longitud largo distancia *lange distanz longueur comprimento длин* расстояни* \
         uzunlu* mesafe* लंबाई लम्बाई दूरी 长度 距离 步数 長度",
    ),
    (
        Meaning::Expanded,
        "expand* expans* developp* etendu* раскры* развер* развёр* расшир* genislet* acilan acilma* acilim* \
         विस्तार* 扩展 展开 拓展 擴展",
    ),
    (
        Meaning::Closed,
        "closed explor* cerrad* geschlossen* ferme* fechad* закрыт* kapali बंद 关闭 探索",
    ),
    (
        Meaning::Order,
        "order ordering take takes taken taking took visit* pop pops popped popping dequeue* travers* processed \
         processing sequence orden ordem ordre ordine extra* sacad* *reihenfolge besuch* entnom* entnehm* parcours \
         порядок порядк* посещ* посет* обход* извлеч* sira* ziyaret* gezilen क्रम 顺序 访问 遍历 取出 次序 順序 弹出",
    ),
    (
        Meaning::Path,
        "path paths route routes solution camino* ruta solucion weg *pfad losung* *sweg chemin* trajet itineraire \
         caminho* rota solucao percorso cammino путь пути маршрут* yol yolu yolun* rotasi cozum* पथ रास्ता रास्ते मार्ग \
         路径 路线 路徑",
    ),
    (
        Meaning::Moves,
        "moves move actions directions edges hops movimientos zuge schritte deplacements mouvements coups movimentos \
         ход ходы хода ходов hamle* चाल* 移动",
    ),
    (
        Meaning::Total,
        "total sum gesamt insgesamt summe somme suma soma итого всего сумма toplam कुल 总计 合计 总共",
    ),
    (
        Meaning::Frontier,
        "frontier* fringe queue* stack* open pq heap frontera abiert* cola pila offen* *warteschlange stapel ouvert* \
         file pile fronteira abert* fila pilha открыт* очеред* стек фронт* acik kuyruk yigin sinir कतार खुली 开放 队列 栈 边界",
    ),
    (
        Meaning::Added,
        "add adds added adding push* enqueue* generat* neighbo* child* successor* vecino* anad* agreg* nachbar* \
         nachfolger hinzu* voisin* ajout* vizinho* adicion* сосед* добав* komsu* ekle* पड़ोसी 加入 邻居 添加",
    ),
    (
        Meaning::Background,
        "heuristi* h wall walls skip* discard* эвристик* sezgisel",
    ),
    (Meaning::Parent, "from parent* via padre pai родител* 父"),
    (
        Meaning::Unrelated,
        "count number time seconds ms id name student date sheet homework hw course question problem \
         exercise page size nombre fecha tarea matricula matrikel* datum blatt aufgabe \
         nom exercice nome data группа дата задание количество ogrenci tarih odev sayisi नाम दिनांक संख्या \
         学号 姓名 日期 作业 数量",
    ),
    (
        Meaning::Node,
        "node* cell cells state states current position vertex vertices square* nodo* celda* casilla* actual knoten \
         zelle* feld* noeud* nœud* sommet* case cases nos celula* atual вершин* узел узл* клет* dugum* hucre* नोड \
         节点 结点 当前 格子",
    ),
    (
        Meaning::Step,
        "step steps iter paso* schritt etape* pas passo* шаг* adim* चरण कदम 步骤 步",
    ),
    (
        Meaning::Round,
        "round limit* depth bound threshold itera* ronda profundi* runde tiefe profondeur глубин* итерац* derinlik \
         深度 迭代",
    ),
    (
        Meaning::Start,
        "start inicio depart старт начало baslangic 起点",
    ),
    (
        Meaning::Goal,
        "goal end exit finish target meta objetivo fin ziel arrivee fim цель финиш hedef लक्ष्य 终点 目标",
    ),
    (
        Meaning::Link,
        "then and to finally next lastly go y e luego despues finalmente und dann danach et puis ensuite enfin depois \
         и затем потом ve sonra और फिर 和 然后 再 到 最后",
    ),
    (
        Meaning::Correction,
        "or maybe perhaps actually correction edit sorry wait oops mean meant rather quizas oder vielleicht korrektur \
         ou talvez или veya या 或 更正",
    ),
    (
        Meaning::Remark,
        "would could than not isn't doesn't but although though because since each every per other another alternative \
         also optimal cheaper longer shorter note while whereas cada pero aunque porque seria otro optimo jede* aber \
         obwohl weil nicht ware optimale* chaque mais car autre serait mas embora outro otimo nao кажд* но хотя не \
         оптимальн* her ama ancak cunku degil प्रत्येक हर लेकिन नहीं 每 但 不是 因为 最优",
    ),
];

/// In the order of [`Direction::STRAIGHT`].
const DIRECTIONS: [&str; 4] = [
    "up north arriba norte oben hoch rauf norden nord haut cima вверх север yukari kuzey ऊपर 向上 上 北",
    "left west izquierda oeste links westen gauche ouest esquerda влево налево запад sol sola bati बाएं बाएँ बायें 向左 左 西",
    "right east derecha este rechts osten ost droite direita leste вправо направо восток sag saga dogu दाएं दाएँ दायें 向右 右 东",
    "down south abajo sur unten runter suden sud bas baixo sul вниз юг asagi guney नीचे 向下 下 南",
];

/// The ways to say that there is no way out. One that begins another comes after it.
pub const NO_WAY_OUT: [&str; 22] = [
    "null",
    "none",
    "nil",
    "no way out",
    "no path found",
    "no path",
    "no solution",
    "unreachable",
    "impossible",
    "no hay camino",
    "no existe camino",
    "kein weg",
    "keinen weg",
    "kein pfad",
    "aucun chemin",
    "pas de chemin",
    "não há caminho",
    "пути нет",
    "нет пути",
    "yol yok",
    "कोई रास्ता नहीं",
    "没有路径",
];

/// Words with which a program says that its search failed, or that it succeeded. Each counts only on
/// output that has no path.
const DENIALS: &str = "no not never cannot can't couldn't doesn't isn't unable fail failed failure false stuck \
    blocked trapped unsolvable inf infinity infinite undefined nan sin nao nicht kein keine aucun нет не yok";
const SUCCESSES: &str = "yes true found possible success solved si sim ja oui да evet";

pub fn is_denial(word: &str) -> bool {
    let word = folded(word);
    DENIALS.split_whitespace().any(|denial| denial == word)
}

pub fn is_success(word: &str) -> bool {
    let word = folded(word);
    SUCCESSES.split_whitespace().any(|success| success == word)
}

/// [`WORDS`] and [`DIRECTIONS`], arranged for looking a word up.
#[derive(Default)]
struct Vocabulary {
    whole: HashMap<&'static str, Meaning>,
    patterns: Vec<(&'static str, Meaning)>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let directions = Direction::STRAIGHT.map(Meaning::Direction);
    let mut vocabulary = Vocabulary::default();
    for (meaning, words) in WORDS
        .into_iter()
        .chain(directions.into_iter().zip(DIRECTIONS))
    {
        for word in words.split_whitespace() {
            if word.contains('*') {
                vocabulary.patterns.push((word, meaning));
            } else {
                vocabulary.whole.insert(word, meaning);
            }
        }
    }
    vocabulary
});

fn fits(pattern: &str, word: &str) -> bool {
    let stem = pattern.trim_matches('*');
    if !pattern.starts_with('*') {
        word.starts_with(stem)
    } else if pattern.ends_with('*') {
        word.contains(stem)
    } else {
        word.ends_with(stem)
    }
}

impl Meaning {
    pub fn of(word: &str) -> Option<Self> {
        let word = folded(word);
        if let Some(&meaning) = VOCABULARY.whole.get(&*word) {
            return Some(meaning);
        }
        // French joins an article to its noun, and Turkish an ending.
        if let Some((_, noun)) = word
            .split_once('\'')
            .filter(|(article, _)| article.len() == 1)
        {
            return Self::of(&noun.replace('\'', ""));
        }
        // The German for a queue ends as the German for length does.
        if word.ends_with("schlange") {
            return Some(Self::Frontier);
        }
        let mut patterns = VOCABULARY.patterns.iter();
        patterns
            .find(|(pattern, _)| fits(pattern, &word))
            .map(|&(_, meaning)| meaning)
    }

    pub const fn is_order(self) -> bool {
        matches!(self, Self::Expanded | Self::Closed | Self::Order)
    }
}
