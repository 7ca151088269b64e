"""What can go wrong with bots, leave files, endgames and matches."""

from chevalet.core.errors import Fault, bad_file, bad_setting

BAD_LEAVE_ROW = bad_file(
    "bad-leave-row",
    en="Line {line} reads '{text}'. Give up to {most} tiles, a comma and a number: ERS?,31.5",
    fr="La ligne {line} contient « {text} ». Indiquez jusqu’à {most} lettres, une virgule et un "
    "nombre : ERS?,31.5",
)
REPEATED_LEAVE = bad_file(
    "repeated-leave",
    en="Line {line} gives '{text}' a second value. Keep only one.",
    fr="La ligne {line} donne une seconde valeur à « {text} ». N’en gardez qu’une.",
)
DOUBTFUL_LEAVE = bad_file(
    "doubtful-leave",
    en="Line {line} reads '{text}', which looks like a summary and not a leave. Remove it, or "
    "give header=True if it is the first row, or header=False if it is a leave.",
    fr="La ligne {line} contient « {text} », qui ressemble à un bilan plutôt qu’à un reliquat. "
    "Retirez-la, ou indiquez header=True si c’est la première, header=False si c’est un reliquat.",
)
DAMAGED_KLV = bad_file(
    "damaged-klv",
    en="This is neither text nor a whole KLV2 file of leave values. Get a new copy of the file.",
    fr="Ce fichier n’est ni du texte ni un KLV2 entier. Reprenez-en une copie.",
)
TOO_MANY_LEAVES = bad_file(
    "too-many-leaves",
    en="The file has over {most} leaves or lines. Check that it is the right file.",
    fr="Le fichier compte plus de {most} reliquats ou lignes. Vérifiez que c’est le bon.",
)
NO_LEAVES = bad_file(
    "no-leaves",
    en="The file holds no leave value. Write one on each line, such as ERS?,31.5",
    fr="Le fichier ne contient aucune valeur de reliquat. Écrivez-en une par ligne, comme "
    "ERS?,31.5",
)
LEAVES_TOO_NEW = bad_file(
    "leaves-too-new",
    en="These leave values are in version {version} of the format. Upgrade chevalet to read them.",
    fr="Ces valeurs de reliquats sont dans la version {version} du format. Mettez chevalet à jour "
    "pour les lire.",
)
NOT_AN_ENDGAME = bad_setting(
    "not-an-endgame",
    en="The solver needs two players and an empty bag, not {seats} players and {count} tiles to "
    "draw. Use the Monte Carlo bot until then.",
    fr="Le solveur demande deux joueurs et un sac vide, et non {seats} joueurs et {count} lettres "
    "à piocher. Utilisez le robot Monte-Carlo d’ici là.",
)
SEAT_NEEDED = bad_setting(
    "seat-needed",
    en="This is a spectator's view, which has no rack. Use game.view(game.turn).",
    fr="Cette vue est celle d’un spectateur, sans tirage. Utilisez game.view(game.turn).",
)
BOT_CANNOT_TRAVEL = bad_setting(
    "bot-cannot-travel",
    en="The bots cannot be sent to other processes ({cause}). Define each at the top of a module.",
    fr="Les robots ne peuvent pas être envoyés à d’autres processus ({cause}). Définissez chacun "
    "au niveau supérieur d’un module.",
)
WORKER_DIED = Fault(
    "worker-died",
    en="A worker stopped before its games were over. Play the match in one process to see why.",
    fr="Un processus s’est arrêté avant la fin de ses parties. Jouez le match dans un seul "
    "processus pour en voir la cause.",
)
UNKNOWN_BOT = bad_setting(
    "unknown-bot",
    en="There is no bot called '{name}'. Choose one of {choices}, or give module:callable.",
    fr="Aucun robot ne s’appelle « {name} ». Choisissez parmi {choices}, ou indiquez "
    "module:fonction.",
)
BOT_NOT_LOADED = bad_setting(
    "bot-not-loaded",
    en="The bot '{name}' cannot be loaded ({cause}). Check its name and its module.",
    fr="Impossible de charger le robot « {name} » ({cause}). Vérifiez son nom et son module.",
)
BOT_RAISED = Fault(
    "bot-raised",
    en="The bot raised {cause}. Replay the game from its seed to debug it.",
    fr="Le robot a levé {cause}. Rejouez la partie à partir de sa graine pour le déboguer.",
)
REVIEW_FAILED = Fault(
    "review-failed",
    en="The bot raised {cause}. Call bots.review on this record to debug it.",
    fr="Le robot a levé {cause}. Appelez bots.review sur cette partie pour le déboguer.",
)
BOT_REFUSED = Fault(
    "bot-refused",
    en="The bot answered {action}, which was refused. {cause}",
    fr="Le robot a répondu {action}, ce qui a été refusé. {cause}",
)
NOT_A_BOT = bad_setting(
    "not-a-bot",
    en="'{name}' is of type {found}, which cannot be called. Name a function that takes a view.",
    fr="« {name} » est de type {found}, qui ne peut pas être appelé. Indiquez une fonction qui "
    "reçoit une vue.",
)
LEAVES_UNUSED = bad_setting(
    "leaves-unused",
    en="The first bot, '{name}', takes no leave values. Put equity or monte-carlo first.",
    fr="Le premier robot, « {name} », n’utilise pas de valeurs de reliquats. Mettez equity ou "
    "monte-carlo en premier.",
)
FOLDER_IN_USE = bad_setting(
    "folder-in-use",
    en="{folder} already holds the games of a match. Name another folder.",
    fr="{folder} contient déjà les parties d’un match. Indiquez un autre dossier.",
)
