#pragma once

#include "core/analysis/checks/problem.h"
#include "core/project/project.h"

namespace sortie {

/// Where problems stand in a file that was saved, as a project knows only the lines it was read
/// from. It reads the file once, and only if there is a problem.
class SavedLines {
public:
    SavedLines(QString path, OpenOptions options);

    /// A problem that the file does not have gets no line.
    void renumber(Problems& problems);

private:
    QString m_path;
    OpenOptions m_options;
    std::optional<Problems> m_inFile;
};

} // namespace sortie
