#pragma once

#include "editor/forms/form.h"

namespace sortie {

/// The name of the one selected element of that kind, with the checks of `rename`.
QWidget* addNameField(Form& form, std::function<ElementRef()> element,
                      const QString& placeholder = {});

/// Links to whatever uses the element.
QWidget* addUsersField(Form& form, std::function<ElementRef()> element);

/// The event trigger that an object, a team or a cell carries. It refuses the other kinds.
QWidget* addAttachedTriggerField(Form& form, const Binding<Argument>& binding);

std::vector<Alternative<Facing>> compassPoints();

/// A box for each difficulty. It shows in the games that have Feature::Design.
QWidget* addDifficultiesField(Form& form, const Binding<Difficulties>& absentOn);

enum class Adjusted : std::uint8_t { Times, Counts };

/// A line that takes a sum such as "+2:00" or "×0.75", and does it on the selected rows at Enter.
QWidget* addAdjustmentField(Form& form, Adjusted what);

/// Whether one element of that kind is all that is selected.
template <class IdType>
bool selectsOnly(const Document& document)
{
    return document.selection().size() == 1
           && std::holds_alternative<IdType>(document.selection()[0]);
}

template <class IdType>
bool selectsAny(const Document& document)
{
    return !document.selected<IdType>().empty();
}

/// The selected element if exactly one of that kind is selected, or else none.
template <class IdType>
std::function<ElementRef()> onlySelected(const Form& form)
{
    return [&form] {
        const std::vector<IdType> ids = form.document().selected<IdType>();
        return ids.size() == 1 ? ElementRef(ids[0]) : ElementRef();
    };
}

} // namespace sortie
