#pragma once

#include "core/model/scenario.h"

#include <functional>
#include <vector>

namespace sortie {

/// Every clause of a trigger of any kind, in reading order, switched-off slots included.
std::vector<const Clause*> clausesOf(const Trigger& trigger);
std::vector<const Clause*> clausesOf(const Dialogue& dialogue);
void editClauses(Trigger& trigger, const std::function<void(Clause&)>& edit);
void editClauses(Dialogue& dialogue, const std::function<void(Clause&)>& edit);

/// What an argument refers to; none for a number, a text or a type.
ElementRef targetOf(const Argument& argument);

/// Whether the scenario holds that element. Houses, cells and the scenario itself always exist.
bool exists(const Scenario& scenario, const ElementRef& element);

struct Reference {
    ElementRef user;
    ElementRef target;

    bool operator==(const Reference&) const = default;
};

/// Who refers to what, for everything but houses, floors that things stand on, and cells.
std::vector<Reference> referencesIn(const Scenario& scenario);

/// Who refers to `target`, each once.
std::vector<ElementRef> usersOf(const Scenario& scenario, const ElementRef& target);

/// Answers a target of the same kind, or none to clear the reference.
using Retarget = std::function<ElementRef(const ElementRef&)>;

void retarget(Trigger& trigger, const Retarget& replace);
void retarget(Dialogue& dialogue, const Retarget& replace);
void retarget(Team& team, const Retarget& replace);
void retarget(PlacedObject& object, const Retarget& replace);
void retarget(Scenario& scenario, const Retarget& replace);

/// Removes elements and clears the references to them. References to a waypoint or a variable
/// stay in the games' scenarios, where its number is valid without a row.
void removeElements(Scenario& scenario, const std::vector<ElementRef>& elements);

} // namespace sortie
