#pragma once

#include "core/model/clause.h"
#include "core/model/tile_grid.h"

namespace sortie {

/// Where a dialogue goes on: at the line with that label, or else at the following one.
struct DialogueJump {
    bool ends = false;
    Text label{};

    bool operator==(const DialogueJump&) const = default;
};

struct DialogueChoice {
    Text text;
    Clauses conditions{}; ///< Offered only when all hold.
    Clauses actions{};
    DialogueJump next{};

    bool operator==(const DialogueChoice&) const = default;
};

struct DialogueLine {
    Text speaker;
    Text text;
    Text label{};
    Clauses conditions{}; ///< Skipped unless all hold.
    Clauses actions{};    ///< Run when the line appears.
    std::vector<DialogueChoice> choices{};
    DialogueJump next{}; ///< When no choice is offered.

    bool operator==(const DialogueLine&) const = default;
};

struct Dialogue {
    DialogueId id;
    Text name;
    std::vector<DialogueLine> lines{};

    bool operator==(const Dialogue&) const = default;
};

/// The portrait that goes with a name in every dialogue.
struct Speaker {
    Text name;
    Tile portrait;

    bool operator==(const Speaker&) const = default;
};

} // namespace sortie
