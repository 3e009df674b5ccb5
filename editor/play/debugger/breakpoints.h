#pragma once

#include "core/triggers/trace.h"

#include <QObject>

#include <map>
#include <set>

namespace sortie {

class Document;
class MapWorkbench;

/// A trigger fires, a variable changes, or a team begins a step. No element is the outcome.
struct Breakpoint {
    ElementRef element{};
    std::optional<int> step{}; ///< For a team; none is its creation and every step.

    bool operator==(const Breakpoint&) const = default;
    bool operator<(const Breakpoint& other) const
    {
        return element != other.element ? element < other.element : step < other.step;
    }
};

/// Where play pauses in the document in front. They are not saved.
class Breakpoints : public QObject {
    Q_OBJECT

public:
    explicit Breakpoints(MapWorkbench& workbench);

    [[nodiscard]] bool has(const Breakpoint& breakpoint) const
    {
        return m_all.contains(breakpoint);
    }
    [[nodiscard]] bool hasAnyOn(const ElementRef& element) const;
    [[nodiscard]] bool isEmpty() const { return m_all.empty(); }
    [[nodiscard]] bool isHitBy(const TraceEvent& event) const;

    void set(const Breakpoint& breakpoint, bool on);
    void clear();

signals:
    void changed();

private:
    std::set<Breakpoint> m_all;
    const Document* m_document = nullptr;
    std::map<const Document*, std::set<Breakpoint>> m_ofOtherDocuments;
};

} // namespace sortie
