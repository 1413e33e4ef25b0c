"""A campaign's diseases, conditions, mutations and encounters as a file, for carrying them to another campaign."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from tracker.language import tr, tr_count
from tracker.model import checks, limits, plain
from tracker.model.base import Data, UserError, by_name
from tracker.model.campaign import Campaign
from tracker.model.definitions import Condition, Disease, EncounterRow, MutationRow, Rules
from tracker.rules import house_rules
from tracker.rules.actions import transact
from tracker.rules.transaction import Transaction
from tracker.storage import codec, disk, folders
from tracker.text import figures, rule_words

FORMAT = "wfrp-tracker rules pack"  # not shown
VERSION = 3


class Pack(Data, frozen=True):
    format: Literal["wfrp-tracker rules pack"]
    # Later versions only added fields, so an older pack needs no upgrade.
    version: Literal[1, 2, 3]
    diseases: Annotated[tuple[Disease, ...], limits.FEW] = ()
    mutations: Annotated[tuple[MutationRow, ...], msgspec.Meta(max_length=limits.MUTATION_ROWS)] = ()
    encounters: Annotated[tuple[EncounterRow, ...], limits.FEW] = ()
    conditions: Annotated[tuple[Condition, ...], limits.FEW] = ()


def encode(rules: Rules) -> bytes:
    pack = {"format": FORMAT, "version": VERSION, "diseases": rules.diseases, "mutations": rules.mutations}
    pack |= {"conditions": rules.conditions, "encounters": rules.encounters}
    return msgspec.json.format(plain.ENCODER.encode(pack), indent=2) + b"\n"


def decode(data: bytes) -> Rules:
    pack = codec.parse_versioned(data, Pack, FORMAT, VERSION)
    codec.refuse_repeated_keys(data)
    rules = Rules(pack.diseases, pack.mutations, conditions=pack.conditions, encounters=pack.encounters)
    checks.check_rules(rules, at="")
    return rules


def load(path: Path) -> Rules:
    data = disk.read(path, limits.STATE_BYTES)
    try:
        return decode(data)
    except UserError as error:
        raise UserError(tr("Cannot import {file}. {problem}", file=path.name, problem=error)) from None


def _may_replace(path: Path) -> bool:
    """Only a pack or an empty file may be overwritten. Anything else might be a damaged or newer campaign."""
    data = disk.read(path, limits.FILE_BYTES)
    return not data or codec.has_format(data, FORMAT)


def save(path: Path, rules: Rules, campaign_file: Path) -> None:
    if folders.key(path) == folders.key(campaign_file):
        raise UserError(tr("{file} is this campaign’s own file. Choose another name.", file=path.name))
    if os.path.exists(path) and not _may_replace(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        message = tr("{file} is not a rules pack and may be a campaign, so it is kept. Choose another name.")
        raise UserError(message.format(file=path.name))
    disk.export(path, encode(rules))


def adopt(tx: Transaction, pack: Rules) -> None:
    """A disease or condition replaces its namesake, and whoever has that keeps it. A table replaces the whole table."""
    known = [by_name(tx.rules.diseases, disease.name) for disease in pack.diseases]
    if len(tx.rules.diseases) + known.count(None) > limits.DEFINITIONS:
        message = tr("With this pack the campaign would have more than the limit of {limit} diseases.")
        raise UserError(message.format(limit=limits.DEFINITIONS))
    for disease, old in zip(pack.diseases, known, strict=True):
        house_rules.put_disease(tx, replace(disease, id=old.id if old else 0))
    for condition in pack.conditions:
        namesake = by_name(tx.rules.conditions, condition.name)
        house_rules.put_condition(tx, replace(condition, id=namesake.id if namesake else 0))
    if pack.mutations:
        house_rules.set_mutations(tx, pack.mutations)
    if pack.encounters:
        house_rules.set_encounters(tx, house_rules.adapted_encounters(pack, tx.rules))


def _table_change(had: int, rows: int) -> str:
    if not had:
        return tr_count("Adds a mutation table of {count} row.", "Adds a mutation table of {count} rows.", rows)
    return tr_count(
        "Replaces your mutation table of {old_rows} with one of {count} row.",
        "Replaces your mutation table of {old_rows} with one of {count} rows.",
        rows,
        old_rows=tr_count("{count} row", "{count} rows", had),
    )


def _encounter_change(had: int, rows: int) -> str:
    if not had:
        return tr_count("Adds an encounter table of {count} row.", "Adds an encounter table of {count} rows.", rows)
    return tr_count(
        "Replaces your encounter table of {old_rows} with one of {count} row.",
        "Replaces your encounter table of {old_rows} with one of {count} rows.",
        rows,
        old_rows=tr_count("{count} row", "{count} rows", had),
    )


def _list_changes(old: Sequence[Disease | Condition], new: Sequence[Disease | Condition]) -> Iterator[str]:
    was = {each.id: each for each in old}
    if added := [each.label for each in new if each.id not in was]:
        yield tr("Adds {names}.", names=figures.listed(added, 20))
    if replaced := [each.label for each in new if was.get(each.id, each) != each]:
        yield tr("Replaces {names}.", names=figures.listed(replaced, 20))


def preview(campaign: Campaign, pack: Rules) -> list[str]:
    """What adopting the pack would change. Empty if the campaign has it all."""
    after = transact(campaign, lambda tx: adopt(tx, pack)).campaign
    old, new = campaign.rules, after.rules
    lines = [*_list_changes(old.diseases, new.diseases), *_list_changes(old.conditions, new.conditions)]
    if new.mutations != old.mutations:
        lines.append(_table_change(len(old.mutations), len(new.mutations)))
    if new.encounters != old.encounters:
        lines.append(_encounter_change(len(old.encounters), len(new.encounters)))
    return lines + rule_words.consequences(campaign, after)
