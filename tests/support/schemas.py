"""The schemas in assets/schema, as validators. `jsonschema` is None where it is not installed."""
import json

from support.program import ROOT

try:
    import jsonschema
except ImportError:
    jsonschema = None

FOLDER = ROOT / "assets" / "schema"
SCHEMAS = {path.as_uri(): json.loads(path.read_text(encoding="utf-8")) for path in FOLDER.glob("*.schema.json")}


def validator(name):
    address = (FOLDER / f"{name}.schema.json").as_uri()
    schema = SCHEMAS[address]
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema, resolver=jsonschema.RefResolver(address, schema, store=SCHEMAS))
