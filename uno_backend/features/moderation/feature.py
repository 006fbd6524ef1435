from uno_backend.core.features import Feature
from uno_backend.features.moderation import commands

FEATURE = Feature(commands=[commands.player])
