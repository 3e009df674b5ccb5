#include "core/formats/remainder/row_finder.h"

namespace sortie::remainder {
namespace {

class RowFinder {
public:
    RowFinder(int rowCount, const std::function<QByteArray(int)>& fingerprintAt)
        : m_fingerprintAt(fingerprintAt), m_fingerprints(rowCount), m_isClaimed(rowCount)
    {
    }

    std::map<int, int> run(const std::vector<RowRecord>& records)
    {
        // Surer matches come first, so that a doubtful one cannot take their rows.
        for (const int least : {untouched, sameRow, 1}) {
            for (const RowRecord& record : records) {
                if (record.near.size() == 3 && !m_found.contains(record.id))
                    claimBest(record, least);
            }
        }
        return m_found;
    }

private:
    static constexpr int sameRow = 4;
    static constexpr int untouched = sameRow + 3;

    [[nodiscard]] int rowCount() const { return static_cast<int>(m_fingerprints.size()); }

    const QByteArray& fingerprint(int position)
    {
        static const QByteArray end = "end";
        if (position < 0 || position >= rowCount())
            return end;
        QByteArray& known = m_fingerprints[position];
        return known.isEmpty() ? known = m_fingerprintAt(position) : known;
    }

    int likeness(const RowRecord& record, int position)
    {
        const QByteArray& own = fingerprint(position);
        const bool isSame = own == record.near[1];
        if (m_isClaimed[position] || (!isSame && record.near.contains(own)))
            return 0;
        const auto count = [](bool holds) { return holds ? 1 : 0; };
        return count(isSame) * sameRow + count(fingerprint(position - 1) == record.near[0])
               + count(fingerprint(position + 1) == record.near[2])
               + count(position == record.id && rowCount() == record.rowCount);
    }

    void claimBest(const RowRecord& record, int least)
    {
        const int first = least == untouched ? std::clamp(record.id, 0, rowCount()) : 0;
        const int end = least == untouched ? std::min(first + 1, rowCount()) : rowCount();
        std::optional<int> best;
        for (int position = first; position < end; ++position) {
            if (const int score = likeness(record, position); score >= least) {
                best = position;
                least = score + 1;
            }
        }
        if (best) {
            m_found[record.id] = *best;
            m_isClaimed[*best] = true;
        }
    }

    const std::function<QByteArray(int)>& m_fingerprintAt;
    std::vector<QByteArray> m_fingerprints;
    std::vector<bool> m_isClaimed;
    std::map<int, int> m_found;
};

} // namespace

std::map<int, int> findRows(const std::vector<RowRecord>& records, int rowCount,
                            const std::function<QByteArray(int position)>& fingerprintAt)
{
    return RowFinder(rowCount, fingerprintAt).run(records);
}

} // namespace sortie::remainder
