#include "editor/play/debugger/finding_look.h"

#include "editor/widgets/theme.h"

namespace sortie {

QColor findingColour(Finding finding)
{
    if (finding == Finding::Fact)
        return {};
    if (finding == Finding::Met)
        return successColour();
    return severityColour(finding == Finding::Never ? Severity::Error : Severity::Warning);
}

QString findingSign(Finding finding)
{
    if (finding == Finding::Fact)
        return "·";
    if (finding == Finding::Met)
        return "✓";
    return finding == Finding::Never ? "✕" : "○";
}

} // namespace sortie
