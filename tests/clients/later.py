"""What a later version of the server might answer."""

AT = "2030-01-01T00:00:00.000000Z"
EVENTS = {
    "items": [
        {"seq": 1, "type": "table_shaken", "at": AT, "data": {"strength": 3}},
        {"seq": 2, "type": "die_placed", "at": AT, "data": {"seat": 0, "die": 4, "color": "red", "spin": 2}},
        {"seq": 3, "type": "match_ended", "at": AT, "data": {"winner": 1, "reason": "earthquake", "seed": "00"}},
    ],
    "next": None,
}
RESULT = {"winner": 1, "reason": "earthquake"}
PROBLEM = {"status": 429, "title": "Too Many Requests", "detail": "Later.", "code": "too_shaky", "cap": "tremors"}
