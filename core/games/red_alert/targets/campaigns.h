#pragma once

#include "core/project/publishing.h"

namespace sortie {

/// Writes every mission under the name and with the keys by which its target finds it after a win.
/// A file that is in the way is kept as with installInGame.
Result<Diagnostics> publishRedAlertCampaign(const OpenedCampaign& campaign, const QString& folder,
                                            PreviewPainter painter);

} // namespace sortie
