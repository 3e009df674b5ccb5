#include "editor/workbench/workbench.h"

#include "core/model/tr.h"

namespace sortie {

void Workbench::report(const Error& error)
{
    notify({.severity = Severity::Error, .text = error.text()});
}

void Workbench::report(const QString& heading, const Diagnostics& findings)
{
    Notice notice{.text = heading};
    for (const Diagnostic& finding : findings) {
        notice.severity = std::max(notice.severity, finding.severity);
        notice.details
            << (finding.line > 0
                    ? Tr::tr("Line %1: %2").arg(QString::number(finding.line), finding.message)
                    : finding.message);
    }
    if (notice.details.size() > 1) {
        for (QString& detail : notice.details)
            detail.prepend("• ");
    }
    notify(std::move(notice));
}

} // namespace sortie
