#include "picture/encode/writers.h"
#include "picture/sheet/block_painter.h"
#include "picture/sheet/typeset.h"

#include <QHash>
#include <QIODevice>
#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>
#include <utility>

namespace marblewise::picture {
namespace {

// QSvgGenerator repeats five gradients for every ball, and has no way to refer to a drawing twice.
// This writes what BlockPainter draws, and no more: paths, gradients, text and references.

using namespace Qt::StringLiterals;

QString number(double value) {
    return QString::number(std::round(value * 100) / 100 + 0.0, 'g', 10);
}

QString attribute(const char* name, const QString& value) {
    return u" %1=\"%2\""_s.arg(QLatin1String{name}, value);
}

QString attribute(const char* name, double value) {
    return attribute(name, number(value));
}

/// Elements, in a group for each run of them with one transform.
class Drawing {
public:
    void add(const QTransform& transform, const QString& element) {
        if (transform != m_transform) {
            m_text += groupEnd();
            m_transform = transform;
            if (!transform.isIdentity()) {
                m_text += QString::asprintf("<g transform=\"matrix(%g %g %g %g %.8g %.8g)\">\n",
                                            transform.m11(), transform.m12(), transform.m21(),
                                            transform.m22(), transform.dx(), transform.dy());
            }
        }
        m_text += element + u'\n';
    }

    QString text() const { return m_text + groupEnd(); }

private:
    QString groupEnd() const { return m_transform.isIdentity() ? QString{} : u"</g>\n"_s; }

    QString m_text;
    QTransform m_transform;
};

class SvgEngine : public QPaintEngine {
public:
    SvgEngine() : QPaintEngine{AllFeatures} {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*part*/) override {
        qFatal("An SVG export holds vectors only.");
    }

    void drawPath(const QPainterPath& path) override { addPath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        addPath(path, mode == PolylineMode ? QBrush{} : painter()->brush());
    }

    void addStamp(const Stamp& stamp) {
        QString& id = m_stampIds[stamp.key];
        if (id.isEmpty()) {
            id = u"s%1"_s.arg(m_stampIds.size());
            Drawing outer = std::exchange(m_drawing, {});
            painter()->save();
            painter()->resetTransform();
            stamp.paint(*painter());
            painter()->restore();
            m_definitions += u"<g id=\"%1\">\n%2</g>\n"_s.arg(id, m_drawing.text());
            m_drawing = std::move(outer);
        }
        add(u"<use xlink:href=\"#%1\" x=\"%2\" y=\"%3\"/>"_s.arg(id, number(stamp.box.x()),
                                                                 number(stamp.box.y())));
    }

    void addLabel(const Label& label, const QColor& ink) {
        // textLength keeps the layout where the viewer lacks the font.
        const QString attributes =
            attribute("x", label.baseline.x()) + attribute("y", label.baseline.y()) +
            attribute("font-size", label.font.pixelSize()) +
            (label.font.weight() == QFont::Normal ? QString{}
                                                  : attribute("font-weight", label.font.weight())) +
            attribute("fill", ink.name()) +
            (label.text.size() > 3 ? attribute("textLength", widthOf(label.text, label.font)) +
                                         attribute("lengthAdjust", u"spacingAndGlyphs"_s)
                                   : QString{});
        add(u"<text%1>%2</text>"_s.arg(attributes, label.text.toHtmlEscaped()));
    }

    QString content() const {
        return u"<defs>\n%1</defs>\n%2"_s.arg(m_definitions, m_drawing.text());
    }

private:
    void add(const QString& element) { m_drawing.add(painter()->transform(), element); }

    void addPath(const QPainterPath& path, const QBrush& brush) {
        QString attributes = attribute("fill", paintOf(brush));
        if (const QPen pen = painter()->pen(); pen.style() != Qt::NoPen) {
            attributes +=
                attribute("stroke", paintOf(pen.brush())) + attribute("stroke-width", pen.widthF());
            QStringList dashes;
            for (const double dash : pen.dashPattern()) {
                dashes += number(dash * pen.widthF());
            }
            attributes +=
                dashes.isEmpty() ? QString{} : attribute("stroke-dasharray", dashes.join(u' '));
        }
        add(u"<path%1 d=\"%2\"/>"_s.arg(attributes, svgDataOf(path)));
    }

    QString paintOf(const QBrush& brush) {
        const QGradient* gradient = brush.gradient();
        if (gradient == nullptr) {
            return brush.style() == Qt::NoBrush ? u"none"_s : brush.color().name();
        }
        QString name = u"linearGradient"_s;
        QString body = attribute("gradientUnits", u"userSpaceOnUse"_s);
        // NOLINTBEGIN(cppcoreguidelines-pro-type-static-cast-downcast): QGradient has no vtable.
        if (gradient->type() == QGradient::RadialGradient) {
            const auto& radial = static_cast<const QRadialGradient&>(*gradient);
            name = u"radialGradient"_s;
            body += attribute("cx", radial.center().x()) + attribute("cy", radial.center().y()) +
                    attribute("r", radial.radius());
        } else {
            const auto& linear = static_cast<const QLinearGradient&>(*gradient);
            body += attribute("x1", linear.start().x()) + attribute("y1", linear.start().y()) +
                    attribute("x2", linear.finalStop().x()) +
                    attribute("y2", linear.finalStop().y());
        }
        // NOLINTEND(cppcoreguidelines-pro-type-static-cast-downcast)
        body += u'>';
        for (const auto& [offset, colour] : gradient->stops()) {
            body += u"<stop offset=\"%1\" stop-color=\"%2\" stop-opacity=\"%3\"/>"_s.arg(
                number(offset), colour.name(), number(colour.alphaF()));
        }
        QString& id = m_gradientIds[body];
        if (id.isEmpty()) {
            id = u"g%1"_s.arg(m_gradientIds.size());
            m_definitions += u"<%1 id=\"%2\"%3</%1>\n"_s.arg(name, id, body);
        }
        return u"url(#%1)"_s.arg(id);
    }

    Drawing m_drawing;
    QString m_definitions;
    QHash<QString, QString> m_stampIds;
    QHash<QString, QString> m_gradientIds;
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(SvgEngine& engine, QSize size) : m_engine{engine}, m_size{size} {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return 96; // A resolution, which lengths in pixels do not depend on.
        }
    }

private:
    SvgEngine& m_engine;
    QSize m_size;
};

class SvgPainter : public BlockPainter {
public:
    SvgPainter(QPainter& painter, SvgEngine& engine, const RenderJob& job)
        : BlockPainter{painter, job.ground, job.stop}, m_engine{engine} {}

protected:
    void paintStamp(const Stamp& stamp) override { m_engine.addStamp(stamp); }
    void paintLabel(const Label& label, const QColor& ink) override {
        m_engine.addLabel(label, ink);
    }

private:
    SvgEngine& m_engine;
};

} // namespace

QString svgDataOf(const QPainterPath& path) {
    QString data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += element.isMoveTo()    ? u'M'
                : element.isLineTo()  ? u'L'
                : element.isCurveTo() ? u'C'
                                      : u' ';
        data += number(element.x) + u' ' + number(element.y);
        const bool isLast =
            index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo()) {
            start = element;
        } else if (isLast && start == element) {
            data += u'Z';
        }
    }
    return data;
}

bool writeSvg(QIODevice& device, const RenderJob& job, int page) {
    const QSizeF size = job.document.size;
    SvgEngine engine;
    SvgDevice canvas{engine, size.toSize()};
    QPainter painter{&canvas};
    SvgPainter{painter, engine, job}.paintPage(job.document.pages[page], size);

    const QString root =
        attribute("xmlns", u"http://www.w3.org/2000/svg"_s) +
        attribute("xmlns:xlink", u"http://www.w3.org/1999/xlink"_s) +
        attribute("width", job.size().width()) + attribute("height", job.size().height()) +
        attribute("viewBox", u"0 0 %1 %2"_s.arg(number(size.width()), number(size.height()))) +
        attribute("font-family", u"Inter, 'DejaVu Sans', sans-serif"_s) +
        attribute("stroke-linecap", u"round"_s) + attribute("stroke-linejoin", u"round"_s);
    device.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    if (!job.signature.isEmpty()) {
        device.write("<!-- " + job.signature + " -->\n");
    }
    device.write(u"<svg%1>\n<title>%2</title>\n%3</svg>\n"_s
                     .arg(root, job.title.toHtmlEscaped(), engine.content())
                     .toUtf8());
    job.progress(1);
    return painter.end();
}

} // namespace marblewise::picture
