#pragma once

#include "core/formats/remainder/records.h"

#include <functional>

namespace sortie::remainder {

/// The positions that the rows of some records have now, by the records' ids. A row that another
/// editor has changed is known by its neighbours, and one that it has deleted is left out.
std::map<int, int> findRows(const std::vector<RowRecord>& records, int rowCount,
                            const std::function<QByteArray(int position)>& fingerprintAt);

} // namespace sortie::remainder
