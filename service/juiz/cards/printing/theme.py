"""How each category looks: the colours and icons of the web page, which a test holds equal."""

from juiz.text import Text
from juiz_lexicon.categories import Category

INK, SUN = "#26173f", "#ffd23f"
COLOURS = {
    Category.INDIVIDUAL: "#c7a4ff",
    Category.ANIMAL: "#86dd74",
    Category.PROFESSION: "#79c3ff",
    Category.PLACE: "#ffab57",
    Category.FOOD: "#ff93ae",
    Category.OBJECT: "#5fe0d0",
}


def ring(x: float, y: float, r: float) -> str:
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0"


ICON_GRID = 24
ICONS = {
    Category.INDIVIDUAL: f"{ring(12, 7.5, 4)}M4 21c0-9 16-9 16 0z",
    Category.ANIMAL: "M12 12c-3 0-3.5 3-5.5 5s0 5 3 3.8q2.5-1 5 0c3 1.2 5-1.8 3-3.8s-2.5-5-5.5-5"
    f"{ring(4, 11, 1.5)}{ring(9, 6, 1.7)}{ring(15, 6, 1.7)}{ring(20, 11, 1.5)}",
    Category.PROFESSION: "M3 8h18v12H3zM8.5 8V4h7v4M3 13.5h18M12 12v3.5",
    Category.PLACE: f"M12 22C3 13 5 10 5 9.5a7 7 0 0 1 14 0c0 .5 2 3.5-7 12.5{ring(12, 9.5, 2.3)}",
    Category.FOOD: "M4 3v5a3.5 3.5 0 0 0 7 0V3M7.5 3v18M19.5 21V3c-4 1.5-5 6-5 11h5",
    Category.OBJECT: "M12 2.5l8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10",
}
CONTENTS = {
    Category.INDIVIDUAL: Text(
        "gente famosa, personagens, mitos, tipos de pessoa",
        "famous people, characters, myths, kinds of person",
    ),
    Category.ANIMAL: Text(
        "bichos de casa, do mato, do mar, extintos", "pets, wildlife, sea life, extinct creatures"
    ),
    Category.PROFESSION: Text("ofícios, cargos, artes, esportes", "trades, posts, arts, sports"),
    Category.PLACE: Text(
        "países, cidades, paisagens, prédios, cômodos",
        "countries, cities, landscapes, buildings, rooms",
    ),
    Category.FOOD: Text(
        "pratos, ingredientes, doces, bebidas", "dishes, ingredients, sweets, drinks"
    ),
    Category.OBJECT: Text(
        "utensílios, roupas, brinquedos, máquinas, veículos",
        "utensils, clothes, toys, machines, vehicles",
    ),
}
