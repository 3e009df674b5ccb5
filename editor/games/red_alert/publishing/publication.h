#pragma once

#include "core/project/publishing.h"

namespace sortie {

/// One of the places where people play: a target, or OpenRA.
struct Destination {
    QString key; ///< Of the target, or "openra".
    QString title;
    [[nodiscard]] bool isOpenRa() const { return key == "openra"; }
};

std::vector<Destination> destinations();

/// All that the Publish dialog has been told. It owns what it needs, so it can go to any thread.
struct Publication {
    Project project;
    Destination destination;
    QString folder;
    QString name; ///< Without a suffix.

    QString campaignPath{}; ///< Empty for the one map.
    std::vector<Project> openMissions{};
    OpenOptions options{};
};

/// What publishing would do.
struct Forecast {
    std::optional<Error> refusal{};
    QStringList paths{}; ///< The map's own is the last. None for a campaign.
    Diagnostics findings{};
};

Forecast forecastOf(const Publication& publication);

/// Answers what the forecast has not told.
Result<Diagnostics> publish(const Publication& publication);

} // namespace sortie
