"""What the terminal says around any game."""

from juiz.text import Text

HOW_TO_GET_HELP = Text("Ajuda: ?", "Help: ?")

CARRY_ON = Text("Relógio parado. Enter para continuar. ", "Clock stopped. Enter to carry on. ")
WHICH = Text("Número (Enter volta): ", "Number (Enter goes back): ")
WHAT_NEXT = Text("E agora? ", "What next? ")
NOTHING_TO_REVIEW = Text("Não há o que rever agora.", "There is nothing to review now.")

PICK_A_NUMBER = Text("Escolha pelo número (Enter: 1).", "Choose by number (Enter: 1).")
MARK_BY_NUMBER = Text("Escolha pelo número.", "Choose by number.")

LEAVE = Text("Sair", "Leave")
REMATCH = Text("Revanche", "Rematch")
OVERRULE = Text("Rever decisões do juiz", "Review the referee's rulings")
SAVE_RULINGS = Text(
    "Salvar as decisões da mesa no léxico", "Save the table's overrulings to the lexicon"
)
RULINGS_SAVED = Text(
    "Decisões salvas em {path}. Elas valem no juiz jogar e no juiz julgar.",
    "Overrulings saved in {path}. They apply in juiz play and juiz referee.",
)
GAME_SAVED = Text(
    "Partida salva. Para continuar: juiz play {mode} --resume",
    "Game saved. To carry on: juiz play {mode} --resume",
)
NOT_SAVED = Text("Não foi possível salvar: {error}", "Could not save: {error}")
IN_FILE = Text("{path}: {cause}", "{path}: {cause}")
PASSED_OVER = Text(
    "{path} está danificado; tentando a partida anterior.",
    "{path} is damaged; trying the game before it.",
)
NOTHING_TO_RESUME = Text("não há partida para continuar", "there is no game to resume")
