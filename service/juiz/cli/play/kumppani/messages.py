"""What the terminal says around a game of Kumppani."""

from juiz.text import Text

RULES = Text(
    "Vence a equipe que juntar {goal} cartas amarelas. As azuis, que todos disputam, servem para "
    "roubar uma amarela ou ignorar um desafio. Tenham papel e caneta à mão.",
    "The team that collects {goal} yellow cards wins. Blue ones, for which all compete, steal a "
    "yellow one or ignore a challenge. Have pen and paper at hand.",
)
TEAMS = Text("Equipes: {teams}", "Teams: {teams}")
SCORE = Text(
    "{team}: {yellow} {yellow:amarela|amarelas}, {blue} {blue:azul|azuis}",
    "{team}: {yellow} yellow, {blue} blue",
)
BLUE = Text("carta azul: todos jogam", "blue card: everyone plays")
YELLOW = Text("carta amarela", "yellow card")

ARTISTS_ONLY = Text(
    "Só {names} olham para a tela. Enter para ver. ", "Only {names} may look. Enter to see. "
)
SECRET = Text("Desenhem: {secret}. Enter para esconder. ", "Draw: {secret}. Enter to hide it. ")
IN_SECRET = Text("{name}, em segredo", "{name}, in secret")
WRITE = Text(
    "Respondam no papel; depois cada um digita, sem os outros olharem. Sem resposta: -",
    "Answer on paper; then each types while the others look away. No answer: -",
)
SAY = Text(
    "Falem, e digitem para o juiz contar. Enter vazio termina; sem nada digitado, a mesa vota.",
    "Say them, and type them for the referee. An empty Enter ends; with none, the table votes.",
)
GUESS = Text(
    "Marque quem acertou pelo número, ou digite um palpite para o juiz. Ninguém acertou: -",
    "Mark who got it by number, or type a guess for the referee. Nobody did: -",
)
PERFORM = Text("Enter quando terminarem.", "Enter when you have finished.")
WHOSE_GUESS = Text("De quem é o palpite?", "Whose guess is it?")
WHO_DISPUTES = Text("Que equipe contesta?", "Which team disputes it?")
