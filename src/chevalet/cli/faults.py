"""What can be wrong with a command's options or its processes."""

from chevalet.core.errors import Fault, bad_setting

OUTPUT_IS_INPUT = bad_setting(
    "output-is-input",
    en="{name} is among the files to read, and would be lost. Save the result elsewhere.",
    fr="{name} fait partie des fichiers à lire, et serait perdu. Enregistrez le résultat ailleurs.",
)
NO_WORKBOOK_OUTPUT = bad_setting(
    "no-workbook-output",
    en="{name} would hold text, not a workbook. Name a .csv file, which spreadsheets open.",
    fr="{name} contiendrait du texte, et non un classeur. Nommez un fichier .csv, qu'un tableur "
    "sait ouvrir.",
)
WORKER_STOPPED = Fault(
    "worker-stopped",
    en="A worker process was killed, perhaps for lack of memory. Try again with fewer --jobs.",
    fr="Un processus de travail a été tué, peut-être faute de mémoire. Réessayez avec moins de "
    "--jobs.",
)
SAVE_EXISTS = bad_setting(
    "save-exists",
    en="{name} already exists, and would be lost. Resume it, or save under another name.",
    fr="{name} existe déjà, et serait perdu. Reprenez cette partie, ou choisissez un autre nom.",
)
NOBODY_TO_PLAY = bad_setting(
    "nobody-to-play",
    en="Every seat is a level's. Name at least one person, or use the match command.",
    fr="Toutes les places sont celles de niveaux. Nommez au moins une personne, ou utilisez la "
    "commande match.",
)
