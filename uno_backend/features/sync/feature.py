from uno_backend.core import inbox
from uno_backend.core.features import Feature
from uno_backend.core.personal_data import Section
from uno_backend.features.sync import reading, resending, routes, schemas

FEATURE = Feature(
    routes=[routes.routes],
    followers=[resending.FOLLOWER],
    exports=[Section("news", schemas.News, reading.export_page)],
    topic_versions=inbox.latest_timestamps,
)
