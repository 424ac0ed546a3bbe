"""What it means to keep a released format: fields may be added, but none lost or changed."""

from collections import defaultdict

MAPS = ("why", "rules")  # whose keys are no fields


def kind(value):
    return "number" if type(value) in (int, float) else type(value).__name__


def differences(old, new, loose=(), path=""):
    """Fields named in `loose` need only keep their kind."""
    if kind(old) != kind(new):
        return [f"{path}: {old!r} became {new!r}"]
    if isinstance(old, dict):
        found = []
        for key, value in old.items():
            if key not in new:
                found.append(f"{path}.{key} is lost")
            elif key not in loose or kind(value) != kind(new[key]):
                found += differences(value, new[key], loose, f"{path}.{key}")
        return found
    if isinstance(old, list) and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [one for i, pair in pairs for one in differences(*pair, loose, f"{path}[{i}]")]
    # 5.0 may become 5, but a client that expects a whole number refuses 5.0.
    same = old == new and not (isinstance(old, int) and isinstance(new, float))
    return [] if same else [f"{path}: {old!r} became {new!r}"]


def parts(value, path=""):
    """Every value inside, with its place. Frames and events are told apart by their tags."""
    if isinstance(value, dict):
        path += f"<{value.get('type') or value.get('kind') or ''}>"
        for key, inner in value.items():
            yield from parts({} if key in MAPS and inner else inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from parts(inner, f"{path}[]")
    yield path, value


class Shapes:
    """For values that chance decides: the fields that the samples always have, and their kinds."""

    def __init__(self, samples):
        self.kinds, self.always = defaultdict(set), {}
        for sample in samples:
            for path, value in parts(sample):
                self.kinds[path].add(kind(value))
                if isinstance(value, dict):
                    self.always[path] = self.always.get(path, set(value)) & set(value)

    def differences(self, new):
        found = []
        for path, value in parts(new):
            if path in self.kinds and kind(value) not in self.kinds[path]:
                found.append(f"{path} became {value!r}")
            elif isinstance(value, dict):
                found += [f"{path}.{k} is lost" for k in self.always.get(path, set()) - set(value)]
        return found
