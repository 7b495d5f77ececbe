#include "picture/encode/frame_encoder.h"

#include <QIODevice>
#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

#include <utility>

namespace marblewise::picture {
namespace {

// The other methods take several times as long. This much effort finds the repeats of a ball.
constexpr int kFastestMethod = 0;
constexpr float kEffort = 75;

struct DeleteMux {
    void operator()(WebPMux* mux) const { WebPMuxDelete(mux); }
};

/// WebPAnimEncoder would search every whole frame for what changed, which is known here.
class WebpEncoder : public FrameEncoder {
public:
    WebpEncoder(QIODevice& device, QSize size) : m_device{device}, m_size{size} {}

    bool add(const QImage& frame, QRect changed, std::chrono::milliseconds duration) override {
        // A frame's corner must be at even coordinates.
        changed.setTopLeft({changed.left() & ~1, changed.top() & ~1});
        QImage patch = frame.copy(changed).convertToFormat(QImage::Format_ARGB32);
        WebPConfig config;
        WebPPicture picture;
        if (!m_mux || patch.isNull() || !WebPConfigInit(&config) || !WebPPictureInit(&picture)) {
            return false;
        }
        config.lossless = 1;
        config.exact = 1;
        config.method = kFastestMethod;
        config.quality = kEffort;

        WebPMemoryWriter encoded;
        WebPMemoryWriterInit(&encoded);
        const auto release = qScopeGuard([&] {
            WebPPictureFree(&picture);
            WebPMemoryWriterClear(&encoded);
        });
        picture.use_argb = 1;
        picture.width = patch.width();
        picture.height = patch.height();
        picture.argb = reinterpret_cast<std::uint32_t*>(patch.bits());
        picture.argb_stride = patch.width();
        picture.writer = WebPMemoryWrite;
        picture.custom_ptr = &encoded;
        if (!WebPEncode(&config, &picture)) {
            return false;
        }
        const WebPMuxFrameInfo info{.bitstream = {encoded.mem, encoded.size},
                                    .x_offset = changed.x(),
                                    .y_offset = changed.y(),
                                    .duration = static_cast<int>(duration.count()),
                                    .id = WEBP_CHUNK_ANMF,
                                    .dispose_method = WEBP_MUX_DISPOSE_NONE,
                                    .blend_method = WEBP_MUX_NO_BLEND};
        return WebPMuxPushFrame(m_mux.get(), &info, 1) == WEBP_MUX_OK;
    }

    bool finish() override {
        const WebPMuxAnimParams forEver{.bgcolor = 0, .loop_count = 0};
        WebPData file{};
        const auto release = qScopeGuard([&] { WebPDataClear(&file); });
        return WebPMuxSetCanvasSize(m_mux.get(), m_size.width(), m_size.height()) == WEBP_MUX_OK &&
               WebPMuxSetAnimationParams(m_mux.get(), &forEver) == WEBP_MUX_OK &&
               WebPMuxAssemble(m_mux.get(), &file) == WEBP_MUX_OK &&
               std::cmp_equal(m_device.write(reinterpret_cast<const char*>(file.bytes),
                                             static_cast<qint64>(file.size)),
                              file.size);
    }

private:
    QIODevice& m_device;
    QSize m_size;
    std::unique_ptr<WebPMux, DeleteMux> m_mux{WebPMuxNew()};
};

} // namespace

std::unique_ptr<FrameEncoder> webpEncoder(QIODevice& device, QSize size) {
    return std::make_unique<WebpEncoder>(device, size);
}

} // namespace marblewise::picture
