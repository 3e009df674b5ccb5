#include "editor/render/built_in/models/mesh_picture.h"

#include "editor/render/built_in/noise.h"

#include <cmath>

namespace sortie {
namespace {

/// Where on the ground a point at height 1 is seen, and where its shadow falls.
constexpr QPointF eyeSlant(0, -heightOnScreen);
constexpr QPointF sunSlant(0.56, 0.2);
constexpr QRgb castShadowColour = 0x5a02040a;

/// For each pixel, the highest facet along one slant, which is the one that is seen or lit.
class HeightBuffer {
public:
    struct Hit {
        float height = -1;
        const Facet* facet = nullptr;
    };

    HeightBuffer(const Mesh& mesh, QPointF slant, double scale, QPointF origin, QSize size)
        : m_size(size), m_hits(size_t(size.width()) * size.height())
    {
        for (const Facet& facet : mesh) {
            std::array<QVector3D, 3> flat = facet.corners;
            for (QVector3D& corner : flat) {
                const QPointF pixel = (corner.toPointF() + slant * corner.z()) * scale + origin;
                corner = {float(pixel.x()), float(pixel.y()), corner.z()};
            }
            fill(flat, facet);
        }
    }

    [[nodiscard]] Hit at(int x, int y) const
    {
        const bool inside = x >= 0 && y >= 0 && x < m_size.width() && y < m_size.height();
        return inside ? m_hits[size_t(y) * m_size.width() + x] : Hit{};
    }

private:
    void fill(std::array<QVector3D, 3> corners, const Facet& facet)
    {
        std::ranges::sort(corners, {}, &QVector3D::y);
        const auto& [top, middle, bottom] = corners;
        const auto crossing = [](const QVector3D& from, const QVector3D& to, float y) {
            return from + (to - from) * ((y - from.y()) / (to.y() - from.y()));
        };
        const int last = std::min(m_size.height(), firstPixelFrom(bottom.y()));
        for (int row = firstPixelFrom(top.y()); row < last; ++row) {
            const float y = float(row) + 0.5F;
            const QVector3D one = crossing(top, bottom, y);
            const QVector3D other =
                y < middle.y() ? crossing(top, middle, y) : crossing(middle, bottom, y);
            if (one.x() < other.x())
                fillRow(row, one, other, facet);
            else if (other.x() < one.x())
                fillRow(row, other, one, facet);
        }
    }

    void fillRow(int row, QVector3D left, QVector3D right, const Facet& facet)
    {
        const float rise = (right.z() - left.z()) / (right.x() - left.x());
        const int first = firstPixelFrom(left.x());
        const int last = std::min(m_size.width(), firstPixelFrom(right.x()));
        Hit* hits = m_hits.data() + size_t(row) * m_size.width();
        float height = left.z() + (float(first) + 0.5F - left.x()) * rise;
        for (int x = first; x < last; ++x, height += rise) {
            if (height >= 0 && height >= hits[x].height)
                hits[x] = {height, &facet};
        }
    }

    static int firstPixelFrom(float edge) { return std::max(0, int(std::ceil(edge - 0.5F))); }

    QSize m_size;
    std::vector<Hit> m_hits;
};

/// Colours the pixels of one picture from what the eye and the sun see of its mesh.
struct MeshShader {
    const HeightBuffer& seen;
    const HeightBuffer& sunlit;
    const Lighting& lighting;
    float scale = 1;
    int edgeWidth = 1;

    [[nodiscard]] QRgb colourAt(int x, int y) const
    {
        const HeightBuffer::Hit hit = seen.at(x, y);
        if (!hit.facet) {
            const int drop = int(lighting.altitude * scale);
            return sunlit.at(x - drop / 3, y - drop).facet ? castShadowColour : 0;
        }
        const QVector3D& normal = hit.facet->normal;
        float light = 0.56F + 0.13F * normal.z() + 0.1F * normal.y() + 0.46F * sunshine(x, y, hit);
        // Little light reaches the foot of a wall.
        light *= 1 - 0.22F * (1 - normal.z()) * (1 - ramp(hit.height, 0, 0.22F));
        if (lighting.outlined && isEdge(x, y, hit.height))
            light *= 0.6F;
        if (lighting.scorched)
            light *=
                0.88F
                - 0.6F * ramp(bumps(float(x) / scale * 3, float(y) / scale * 3, 9), 0.05F, 0.55F);
        return hit.facet->tint.lit(light).rgb();
    }

    [[nodiscard]] float sunshine(int x, int y, HeightBuffer::Hit hit) const
    {
        static const QVector3D toSun =
            QVector3D(float(-sunSlant.x()), float(-sunSlant.y()), 1).normalized();
        const QPointF shift = (sunSlant - eyeSlant) * hit.height * scale;
        const HeightBuffer::Hit lit = sunlit.at(x + qRound(shift.x()), y + qRound(shift.y()));
        if (lit.facet != hit.facet && lit.height > hit.height + 0.03F + 2 / scale)
            return 0;
        return std::max(0.0F, QVector3D::dotProduct(hit.facet->normal, toSun));
    }

    [[nodiscard]] bool isEdge(int x, int y, float height) const
    {
        const float lowest =
            std::min({seen.at(x - edgeWidth, y).height, seen.at(x + edgeWidth, y).height,
                      seen.at(x, y - edgeWidth).height, seen.at(x, y + edgeWidth).height});
        return height - lowest > 0.06F + 2 * float(edgeWidth) / scale;
    }
};

QRectF reachOfMesh(const Mesh& mesh, float altitude)
{
    QPointF least;
    QPointF most;
    for (const Facet& facet : mesh) {
        for (const QVector3D& corner : facet.corners) {
            const QPointF shadow =
                corner.toPointF() + sunSlant * corner.z() + QPointF(altitude / 3, altitude);
            least = {std::min<double>(least.x(), corner.x()),
                     std::min(least.y(), corner.y() + eyeSlant.y() * corner.z())};
            most = {std::max(most.x(), shadow.x()), std::max(most.y(), shadow.y())};
        }
    }
    return {least, most};
}

} // namespace

Sprite pictureOf(const Mesh& mesh, double scale, QPointF origin, const Lighting& lighting)
{
    const QRectF reach = reachOfMesh(mesh, lighting.altitude).translated(origin);
    const QRect pixels = QRectF(reach.topLeft() * scale, reach.size() * scale)
                             .toAlignedRect()
                             .adjusted(-1, -1, 1, 1);

    // Drawn large and then shrunk, for smooth edges.
    const int zoom = scale < 30 ? 3 : 2;
    const double fine = scale * zoom;
    const QSize size = pixels.size() * zoom;
    const QPointF fineOrigin = origin * fine - pixels.topLeft() * zoom;
    const HeightBuffer seen(mesh, eyeSlant, fine, fineOrigin, size);
    const HeightBuffer sunlit(mesh, sunSlant, fine, fineOrigin, size);
    const MeshShader shader{seen, sunlit, lighting, float(fine), std::max(1, qRound(fine / 80))};

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            *pixel++ = shader.colourAt(x, y);
    }
    return {image.scaled(pixels.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
            pixels.topLeft()};
}

} // namespace sortie
