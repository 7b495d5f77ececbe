#include "picture/encode/frame_encoder.h"

#include <QIODevice>

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <optional>

namespace marblewise::picture {
namespace {

constexpr GifPixelType kClear = ColourTable::kClear;

struct CloseGif {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
};

int writeBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    return static_cast<int>(
        static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

/// A GIF frame can paint over a pixel but cannot clear it: only the frame before can, by being
/// wiped when its time is up. So each frame is held back until the next is known.
class GifEncoder : public FrameEncoder {
public:
    GifEncoder(QIODevice& device, QSize size, ColourTable& table)
        : m_table{table}, m_gif{EGifOpen(&device, writeBytes, nullptr)},
          m_shown{size, QImage::Format_Grayscale8}, m_held{size, QImage::Format_Grayscale8} {
        m_shown.fill(kClear);
    }

    bool add(const QImage& frame, QRect changed, std::chrono::milliseconds duration) override {
        const QRect cleared = m_heldFor ? clearedBy(frame, changed) : QRect{};
        m_heldArea |= cleared;
        if (!(m_heldFor ? writeHeld(!cleared.isEmpty()) : writeHeader())) {
            return false;
        }
        for (int y = changed.top(); y <= changed.bottom(); ++y) {
            const QRgb* pixels = pixelsOf(frame, y) + changed.left();
            std::transform(pixels, pixels + changed.width(), m_held.scanLine(y) + changed.left(),
                           [&](QRgb pixel) { return m_table.indexOf(pixel); });
        }
        m_heldArea = cleared.isEmpty() ? changed : changed | m_heldArea;
        m_heldFor = duration;
        return true;
    }

    bool finish() override {
        // Some players begin the loop again on top of the last frame.
        if (m_hasCleared) {
            m_heldArea = m_held.rect();
        }
        return writeHeld(m_hasCleared) && EGifCloseFile(m_gif.release(), nullptr) == GIF_OK;
    }

private:
    bool writeHeader() {
        if (!m_gif || m_shown.isNull() || m_held.isNull()) {
            return false;
        }
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(m_table.colours(), colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
        constexpr std::string_view loopExtension = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        GifFileType* gif = m_gif.get();
        EGifSetGifVersion(gif, true);
        return EGifPutScreenDesc(gif, m_held.width(), m_held.height(), 8, kClear, &map) &&
               EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
               EGifPutExtensionBlock(gif, loopExtension.size(), loopExtension.data()) &&
               EGifPutExtensionBlock(gif, forEver.size(), forEver.data()) &&
               EGifPutExtensionTrailer(gif);
    }

    /// Bounds the pixels that the held frame paints and this one leaves clear.
    QRect clearedBy(const QImage& frame, QRect changed) {
        QRect cleared;
        for (int y = changed.top(); y <= changed.bottom(); ++y) {
            const QRgb* pixels = pixelsOf(frame, y);
            const GifPixelType* held = m_held.constScanLine(y);
            for (int x = changed.left(); x <= changed.right(); ++x) {
                if (qAlpha(pixels[x]) < 255 && held[x] != kClear &&
                    m_table.indexOf(pixels[x]) == kClear) {
                    cleared |= QRect{x, y, 1, 1};
                }
            }
        }
        return cleared;
    }

    bool writeHeld(bool thenWipe) {
        const QRect area = m_heldArea;
        const GraphicsControlBlock control{thenWipe ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false,
                                           static_cast<int>(m_heldFor->count() / 10), kClear};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        GifFileType* gif = m_gif.get();
        bool isWritten =
            EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
            EGifPutImageDesc(gif, area.x(), area.y(), area.width(), area.height(), false, nullptr);
        std::vector<GifPixelType> line(area.width());
        for (int y = area.top(); isWritten && y <= area.bottom(); ++y) {
            const GifPixelType* held = m_held.constScanLine(y) + area.left();
            GifPixelType* shown = m_shown.scanLine(y) + area.left();
            for (std::size_t x = 0; x < line.size(); ++x) {
                line[x] = held[x] == shown[x] ? kClear : held[x];
                shown[x] = thenWipe ? kClear : held[x];
            }
            isWritten = EGifPutLine(gif, line.data(), area.width()) == GIF_OK;
        }
        m_hasCleared |= thenWipe;
        return isWritten;
    }

    ColourTable& m_table;
    std::unique_ptr<GifFileType, CloseGif> m_gif;
    QImage m_shown; ///< Indices, as a player has them before it draws the held frame.
    QImage m_held;
    QRect m_heldArea; ///< Outside it, the two agree.
    std::optional<std::chrono::milliseconds> m_heldFor;
    bool m_hasCleared = false;
};

} // namespace

std::unique_ptr<FrameEncoder> gifEncoder(QIODevice& device, QSize size, ColourTable& table) {
    return std::make_unique<GifEncoder>(device, size, table);
}

} // namespace marblewise::picture
