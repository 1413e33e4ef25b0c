"""Choosing a few varied campaigns from many that an earlier release played."""

import json


def varied(records, count):
    """Those that add most kinds of entry and keys of the file to the ones already chosen."""

    def features(made):
        file = json.loads(made["file"])
        kinds = {(entry["kind"], entry.get("text", "")[:5]) for entry in file.pop("journal")}
        return kinds | {line.partition(":")[0] for line in json.dumps(file, indent=1).splitlines() if ":" in line}

    left, chosen, covered = [(features(made), made) for made in records], [], set()
    while left and len(chosen) < count:
        best, made = left.pop(max(range(len(left)), key=lambda at: len(left[at][0] - covered)))
        covered = covered | best if best - covered else set()
        chosen.append(made)
    return chosen
