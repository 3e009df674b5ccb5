#pragma once

#include "core/triggers/trace.h"
#include "editor/play/debugger/log_rows.h"

#include <QAbstractTableModel>

#include <vector>

namespace sortie {

class PlayMode;

/// The run's events as sentences. What keeps repeating takes one row.
class EventLogModel : public QAbstractTableModel {
public:
    enum class Detail : std::uint8_t { Main, Everything, Remarks };
    enum Column : std::uint8_t { Time, Sentence, ColumnCount };

    EventLogModel(PlayMode& play, QObject* parent);

    void setDetail(Detail detail);

    /// Takes in the events that are new.
    void catchUp();

    [[nodiscard]] const TraceEvent& eventAt(int row) const;

    /// The last row that has happened by the present frame; -1 for none.
    [[nodiscard]] int presentRow() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    void restart();
    [[nodiscard]] bool shows(const TraceEvent& event) const;
    [[nodiscard]] QString sentenceOf(const LogRow& row) const;

    PlayMode& m_play;
    Detail m_detail = Detail::Main;
    LogRows m_rows;
    int m_shownRows = 0;
    size_t m_read = 0;
};

} // namespace sortie
