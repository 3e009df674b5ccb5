#include "core/analysis/trials/balance.h"
#include "core/analysis/trials/report/documents.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/sentences.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sortie::trials {
namespace {

constexpr std::array endingKeys{"win", "lose", "draw", "unfinished"};

class JsonWriter {
public:
    JsonWriter(const Report& report, const Figures& figures) : m_report(report), m_figures(figures)
    {
    }

    [[nodiscard]] QJsonObject all() const
    {
        QJsonObject outcomes;
        QJsonObject intervals;
        for (size_t ending = 0; ending < endingCount; ++ending) {
            const Share share = m_figures.shareOf(static_cast<Ending>(ending));
            outcomes[endingKeys.at(ending)] = share.count;
            intervals[endingKeys.at(ending)] = interval(share);
        }
        QJsonObject object{
            {"difficulty", std::data(difficultyWords)[static_cast<size_t>(m_figures.difficulty)]},
            {"runs", m_figures.runCount()},
            {"outcomes", outcomes},
            {"intervals", intervals},
            {"seeds", seeds()},
            {"triggers", triggers()},
            {"races", races()},
            {"race_count", m_figures.raceCount},
            {"stuck", mishaps(Mishap::Kind::StuckTeam)},
            {"crashes", mishaps(Mishap::Kind::Crash)},
            {"commands", mishaps(Mishap::Kind::Script)},
            {"notes", mishaps(Mishap::Kind::Remark)}};
        if (!startsOf(m_report.scenario).empty()) {
            object["starts"] = starts();
            constexpr std::array verdicts{"not-compared", "no-evidence", "suspect", "unfair",
                                          "unequal-countries"};
            const Balance balance = balanceOf(m_report, m_figures);
            object["unfair"] = balance.verdict == Balance::Verdict::Unfair;
            object["verdict"] =
                balance.verdict == Balance::Verdict::NoEvidence && balance.hasTooFewRuns()
                    ? "too-few-runs"
                    : verdicts.at(static_cast<size_t>(balance.verdict));
        }
        return object;
    }

private:
    static QJsonArray interval(Share share)
    {
        const Interval bounds = intervalOf(share);
        return {qRound(bounds.low * 1000) / 1000.0, qRound(bounds.high * 1000) / 1000.0};
    }

    [[nodiscard]] qint64 seed(int run) const
    {
        return static_cast<qint64>(m_report.plan.seedOf(run));
    }

    [[nodiscard]] QString name(TriggerId trigger) const
    {
        const Scenario& scenario = m_report.scenario;
        const Trigger& row = scenario.triggers[trigger];
        const auto* scan = row.name.isEmpty() ? row.as<ScanTrigger>() : nullptr;
        const QString own = scenario.shown(scan ? commentOf(*scan) : row.name);
        return own.isEmpty() ? QString::number(*scenario.triggers.positionOf(trigger)) : own;
    }

    [[nodiscard]] QJsonArray seeds() const
    {
        QJsonArray list;
        for (int run = 0; run < m_figures.runCount(); ++run) {
            const RunResult& result = m_figures.runs[run];
            list << QJsonObject{{"seed", seed(run)},
                                {"outcome", endingKeys.at(static_cast<size_t>(result.ending))},
                                {"frame", result.lastFrame}};
        }
        return list;
    }

    [[nodiscard]] QJsonArray triggers() const
    {
        QJsonArray list;
        for (const TriggerFigures& each : m_figures.triggers) {
            const auto frameAt = [&](double share) {
                return each.fired.runs() > 0 ? QJsonValue(each.fired.at(share).frame)
                                             : QJsonValue();
            };
            QJsonObject object{{"name", name(each.trigger)},
                               {"fired", each.fired.runs()},
                               {"earliest", frameAt(0)},
                               {"median", frameAt(0.5)},
                               {"latest", frameAt(1)}};
            if (m_report.scenario.triggers[each.trigger].objective())
                object["failed"] = each.failed;
            list << object;
        }
        return list;
    }

    [[nodiscard]] QJsonArray races() const
    {
        QJsonArray list;
        for (const Race& race : m_figures.races) {
            QJsonArray orders;
            for (const Race::Order& order : race.orders) {
                orders << QJsonObject{{"first", name(order.first)},
                                      {"runs", order.count.runs},
                                      {"wins", order.wins},
                                      {"seed", seed(order.count.first.run)}};
            }
            list << QJsonObject{{"orders", orders}, {"matters", race.matters()}};
        }
        return list;
    }

    [[nodiscard]] QJsonArray mishaps(Mishap::Kind kind) const
    {
        QJsonArray list;
        for (const MishapFigures& mishap : m_figures.mishaps) {
            const Mishap& example = mishap.example;
            if (example.kind != kind)
                continue;
            QJsonObject object{{"message", (example.text + ' ' + example.detail).trimmed()},
                               {"runs", mishap.with.runs},
                               {"seed", seed(mishap.with.first.run)},
                               {"frame", example.frame}};
            if (example.where) {
                object["team"] =
                    Sentences(m_report.scenario, *m_report.rules).name(example.subject);
                object["cell"] = QJsonArray{example.where->cell.x, example.where->cell.y};
            }
            list << object;
        }
        return list;
    }

    [[nodiscard]] QJsonArray starts() const
    {
        std::map<WaypointId, Results> all = m_figures.starts;
        for (const Waypoint& start : startsOf(m_report.scenario))
            all.try_emplace(start.id);
        QJsonArray list;
        for (const auto& [start, results] : all) {
            const int ahead = results.of(Lead::Ahead).runs;
            list << QJsonObject{{"waypoint", start.value},
                                {"runs", results.runs()},
                                {"wins", results.of(Ending::Won).runs},
                                {"losses", results.of(Ending::Lost).runs},
                                {"ahead", ahead},
                                {"ahead_interval", interval({ahead, results.runs()})}};
        }
        return list;
    }

    const Report& m_report;
    const Figures& m_figures;
};

} // namespace

QByteArray reportJson(const Report& report)
{
    const Plan& plan = report.plan;
    QJsonObject object = JsonWriter(report, report.usual()).all();
    object["frames"] = plan.frames;
    object["player"] = plan.options.computers                             ? "computer"
                       : plan.script.empty() && plan.scriptFile.isEmpty() ? "idle"
                                                                          : "script";
    if (report.figures.size() > 1) {
        QJsonArray difficulties;
        for (const Figures& figures : report.figures)
            difficulties << JsonWriter(report, figures).all();
        object["difficulties"] = difficulties;
    }
    return QJsonDocument(object).toJson();
}

} // namespace sortie::trials
