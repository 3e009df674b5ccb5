#pragma once

#include "core/analysis/trials/report/drawing.h"

namespace sortie::trials {

/// Plain text that wraps.
struct Paragraph {
    /// The last two are a heading and a text that make sense only beside a picture.
    enum class Style : std::uint8_t { Plain, Strong, Heading, Caption, Legend };

    QString text;
    Style style = Style::Plain;
    Ink ink = Ink::Text;
    std::optional<Link> link{};

    [[nodiscard]] bool isHeading() const
    {
        return style == Style::Heading || style == Style::Caption;
    }
};

using Item = std::variant<Paragraph, Drawing>;
using Items = std::vector<Item>;

enum class Page : std::uint8_t { Outcomes, Findings, Triggers, Charts };
inline constexpr std::array allPages{Page::Outcomes, Page::Findings, Page::Triggers, Page::Charts};

QString titleOf(Page page);

/// What a page is made from.
struct PageRequest {
    const Report& report;
    const Report* before = nullptr;             ///< The last report, to stand beside this one.
    Difficulty difficulty = Difficulty::Normal; ///< One that the report has.
    double width = 720;

    [[nodiscard]] Sheet sheet() const { return {report, *report.on(difficulty)}; }

    /// None if there is no last report, or it has no runs on that difficulty.
    [[nodiscard]] std::optional<Sheet> earlierSheet() const;
};

/// What was played, and by whom.
QString descriptionOf(const Report& report);

/// Says how the last report was played, if that differs by more than its runs. Otherwise empty.
QString cautionOnComparing(const Report& report, const Report& before);

/// The outcomes are those of every difficulty. The other pages are of the one that is asked for.
Items itemsOf(Page page, const PageRequest& request);
Items outcomeItems(const PageRequest& request);
Items findingItems(const PageRequest& request);

/// Counts the findings of one difficulty, if there are any, and leads to them.
std::optional<Paragraph> warningOf(const Report& report, const Figures& figures);

/// Every page, each under its title, for a document.
struct Chapter {
    QString title;
    Items items;
};
std::vector<Chapter> chaptersOf(const Report& report, const Report* before, double width);

} // namespace sortie::trials
