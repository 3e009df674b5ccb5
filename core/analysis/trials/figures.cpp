#include "core/analysis/trials/figures.h"

namespace sortie::trials {
namespace {

/// Of different ones. Remarks can hold numbers, and so be new in every run.
constexpr size_t mostRemarks = 200;

void addResult(Results& results, Ending ending, Lead lead, Moment end)
{
    results.endings.at(static_cast<size_t>(ending)).add(end);
    results.leads.at(static_cast<size_t>(lead)).add(end);
}

void addSeats(Figures& figures, const RunRecord& record, Moment end)
{
    figures.sides = std::max(figures.sides, record.sides);
    RunResult& result = figures.runs.back();
    std::map<HouseId, const Seat*> bestOfCountry;
    for (const Seat& seat : record.seats) {
        if (auto& home = figures.homes.try_emplace(seat.house, seat.start).first->second;
            home != seat.start)
            home.reset();
        if (const Seat*& best = bestOfCountry[seat.country]; !best || seat.lead < best->lead)
            best = &seat;
        if (!seat.start)
            continue;
        addResult(figures.starts[*seat.start], seat.ending, seat.lead, end);
        const bool wins = seat.ending == Ending::Won;
        if (wins ? !result.hasLeaderWon : seat.lead == Lead::Ahead && !result.leader) {
            result.leader = seat.start;
            result.hasLeaderWon = wins;
        }
    }
    for (const auto& [country, seat] : bestOfCountry) {
        if (bestOfCountry.size() > 1)
            addResult(figures.countries[country], seat->ending, seat->lead, end);
    }
}

void addTriggers(Figures& figures, const RunRecord& record, Moment end)
{
    QHash<TriggerId, int> frames;
    for (const Firing& firing : record.firings)
        frames.insert(firing.trigger, firing.frame);
    for (const TriggerId objective : record.kept)
        frames.insert(objective, end.frame);
    for (TriggerFigures& each : figures.triggers) {
        if (const auto found = frames.constFind(each.trigger); found != frames.cend()) {
            each.fired.add({end.run, *found});
        } else {
            each.missed.add(end);
            each.missed.first = std::ranges::max(each.missed.first, end, {}, &Moment::frame);
        }
        each.failed += static_cast<int>(std::ranges::count(record.failed, each.trigger));
    }
}

bool isSameMishap(const Mishap& a, const Mishap& b)
{
    return a.kind == b.kind && a.subject == b.subject && a.text == b.text;
}

void addMishaps(Figures& figures, const RunRecord& record, int run)
{
    for (const Mishap& mishap : record.mishaps) {
        auto known = std::ranges::find_if(figures.mishaps, [&](const MishapFigures& each) {
            return isSameMishap(each.example, mishap);
        });
        if (known == figures.mishaps.end()) {
            if (mishap.kind == Mishap::Kind::Remark && figures.mishaps.size() >= mostRemarks)
                continue;
            known = figures.mishaps.insert(known, {mishap, {}, {run, {0, mishap.frame}}});
        }
        known->with.add({run, mishap.frame});
    }
    for (MishapFigures& each : figures.mishaps) {
        if (each.with.runs + each.without.runs == run)
            each.without.add({run, each.example.frame});
    }
}

void addSample(Sample& sample, std::int64_t amount, int run)
{
    if (sample.runs == 0 || amount < sample.least.amount)
        sample.least = {amount, run};
    if (sample.runs == 0 || amount > sample.most.amount)
        sample.most = {amount, run};
    sample.sum += amount;
    ++sample.runs;
}

void addMeans(Figures& figures, const RunRecord& record, int run)
{
    for (const auto& [house, means] : record.means) {
        HouseFigures& own = figures.houses[house];
        own.money.resize(std::max(own.money.size(), means.size()));
        own.army.resize(own.money.size());
        for (size_t time = 0; time < means.size(); ++time) {
            addSample(own.money[time], means[time].money, run);
            addSample(own.army[time], means[time].army, run);
        }
    }
}

} // namespace

void Figures::add(const RunRecord& record)
{
    const Moment end{runCount(), record.lastFrame};
    runs.push_back({end.frame, record.ending});
    addResult(player, record.ending, record.lead, end);
    endings.at(static_cast<size_t>(record.ending)).add(end);
    addSeats(*this, record, end);
    addTriggers(*this, record, end);
    addMishaps(*this, record, end.run);
    addMeans(*this, record, end.run);
    heat.add(record.heat);
}

} // namespace sortie::trials
