"""Every move that the pages offer, with all their folds open."""

from projections.table.moves import OPTIONS, folded_moves, table_moves


def all_moves(game, campaign):
    folds = [*campaign.story.characters, OPTIONS]
    return table_moves(game, campaign) + folded_moves(game, campaign, folds)
