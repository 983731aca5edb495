package mote.bake.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mote.bake.BakeOptionsException;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.bake.ProgressListener;
import mote.base.file.AtomicFile;
import mote.model.asset.RgbaImage;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.H264Utils;
import org.jcodec.codecs.h264.encode.DumbRateControl;
import org.jcodec.codecs.h264.io.model.NALUnit;
import org.jcodec.codecs.h264.io.model.NALUnitType;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder;
import org.jcodec.common.io.ByteBufferSeekableByteChannel;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Rect;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.MP4Util;
import org.jcodec.containers.mp4.boxes.Box;
import org.jcodec.containers.mp4.boxes.ChunkOffsets64Box;
import org.jcodec.containers.mp4.boxes.MediaHeaderBox;
import org.jcodec.containers.mp4.boxes.MovieBox;
import org.jcodec.containers.mp4.boxes.MovieHeaderBox;
import org.jcodec.containers.mp4.boxes.NodeBox;
import org.jcodec.containers.mp4.boxes.TrackHeaderBox;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/** H.264 in the baseline profile, 4:2:0 and BT.709, which browsers and chat programs play. */
public record Mp4Format() implements OutputFormat {
    /** H.264's quantiser: low enough to keep sparks sharp and glows free of blocks. */
    private static final int QUANTIZER = 12;

    private static final int TICKS_PER_FRAME = 1000;
    private static final String TOO_MUCH = "this is more than H.264's highest level holds; lower --size or --fps";

    @Override
    public Optional<String> checkSettings(BakeSettings settings) {
        if (settings.width() % 2 != 0 || settings.height() % 2 != 0) {
            return Optional.of("an MP4 needs an even width and height");
        }
        double rate = Objects.requireNonNullElse(settings.timing().rate(), 0.0);
        return H264Level.of(settings.width(), settings.height(), rate, 0).isEmpty()
                ? Optional.of(TOO_MUCH)
                : Optional.empty();
    }

    @Override
    public List<Path> write(BakedFrames baked, OutputDestination destination, ProgressListener progress)
            throws IOException {
        H264Encoder encoder = new Encoder();
        int ticksPerSecond = (int) Math.max(Math.round(baked.rate() * TICKS_PER_FRAME), 1);
        List<Packet> packets = new ArrayList<>();
        for (RgbaImage frame : baked.images()) {
            Picture image = toYuv(frame);
            VideoEncoder.EncodedFrame encoded =
                    encoder.encodeFrame(image, ByteBuffer.allocate(2 * image.getWidth() * image.getHeight() + 1024));
            int number = packets.size();
            packets.add(Packet.createPacket(
                    NIOUtils.clone(encoded.getData()),
                    (long) number * TICKS_PER_FRAME,
                    ticksPerSecond,
                    TICKS_PER_FRAME,
                    number,
                    encoded.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER,
                    null));
            progress.onProgress(
                    "Encoding", (double) packets.size() / baked.frames().size());
        }
        Size size = new Size(baked.settings().width(), baked.settings().height());
        H264Level level = H264Level.of(
                        size.getWidth(), size.getHeight(), baked.rate(), peakBitRate(packets, baked.rate()))
                .orElseThrow(() -> new BakeOptionsException(TOO_MUCH));
        packets.forEach(packet -> writeLevel(level, packet));
        requireReplaceable(destination, baked.settings());
        AtomicFile.write(destination.path(), wrap(packets, size));
        return List.of(destination.path());
    }

    /** Bits a second, in the busiest second or else in the whole of a shorter video. */
    private static double peakBitRate(List<Packet> packets, double rate) {
        int window = Math.clamp(Math.round(rate), 1, packets.size());
        long bytes = 0;
        long peak = 0;
        for (int i = 0; i < packets.size(); i++) {
            bytes += packets.get(i).getData().remaining();
            bytes -= i < window ? 0 : packets.get(i - window).getData().remaining();
            peak = Math.max(peak, bytes);
        }
        return 8.0 * (double) peak * Math.max(rate, 1) / window;
    }

    /** The level depends on the bit rate, and so is known only after the encoder has written its own guess. */
    private static void writeLevel(H264Level level, Packet packet) {
        for (ByteBuffer unit : H264Utils.splitFrame(packet.getData().duplicate())) {
            if (NALUnit.read(unit).type == NALUnitType.SPS) {
                // It comes after the profile and the profile's flags.
                unit.put(unit.position() + 2, (byte) level.code());
            }
        }
    }

    private static byte[] wrap(List<Packet> packets, Size size) throws IOException {
        // The index takes a few dozen bytes for each frame, and the headers under a thousand.
        int room = 4096
                + packets.stream()
                        .mapToInt(packet -> packet.getData().remaining() + 64)
                        .sum();
        ByteBufferSeekableByteChannel out = ByteBufferSeekableByteChannel.writeToByteBuffer(ByteBuffer.allocate(room));
        MP4Muxer muxer = MP4Muxer.createMP4MuxerToChannel(out);
        MuxerTrack track =
                muxer.addVideoTrack(Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420));
        for (Packet packet : packets) {
            track.addFrame(packet);
        }
        MovieBox movie = muxer.finalizeHeader();
        clearDates(movie);
        int dataEnd = (int) out.position();
        muxer.storeHeader(movie);
        return withIndexFirst(out.getContents().limit(dataEnd), movie, room - dataEnd);
    }

    /** The muxer puts the index last, so that a browser would have to fetch the whole file before it could start. */
    private static byte[] withIndexFirst(ByteBuffer typeAndData, MovieBox index, int room) {
        byte[] signature = ("free" + MoteSignature.TEXT).getBytes(StandardCharsets.US_ASCII);
        int signatureBox = Integer.BYTES + signature.length;
        int inserted = signatureBox + MP4Util.writeBox(index, room).remaining();
        ChunkOffsets64Box chunks = index.getVideoTrack().getCo64();
        chunks.setChunkOffsets(Arrays.stream(chunks.getChunkOffsets())
                .map(offset -> offset + inserted)
                .toArray());
        int typeBox = typeAndData.getInt(0);
        return ByteBuffer.allocate(typeAndData.limit() + inserted)
                .put(typeAndData.slice(0, typeBox))
                .putInt(signatureBox)
                .put(signature)
                .put(MP4Util.writeBox(index, room))
                .put(typeAndData.position(typeBox))
                .array();
    }

    /** The muxer stamps three headers with the time of day, which would make every bake differ. */
    private static void clearDates(NodeBox parent) {
        for (Box box : parent.getBoxes()) {
            if (box instanceof NodeBox node) {
                clearDates(node);
            } else if (box instanceof MovieHeaderBox
                    || box instanceof TrackHeaderBox
                    || box instanceof MediaHeaderBox) {
                ByteBuffer bytes = ByteBuffer.allocate(256);
                box.write(bytes);
                // After the box's size and name come its version, and then the two dates.
                box.parse(bytes.flip().putLong(12, 0).position(8));
            }
        }
    }

    /**
     * The encoder takes only pictures labelled as of full range, but stores whatever it is given. Its bytes are less
     * 128.
     */
    private static Picture toYuv(RgbaImage frame) {
        int width = Math.ceilDiv(frame.width(), H264Level.BLOCK) * H264Level.BLOCK;
        int height = Math.ceilDiv(frame.height(), H264Level.BLOCK) * H264Level.BLOCK;
        Picture image =
                Picture.createCropped(width, height, ColorSpace.YUV420J, new Rect(0, 0, frame.width(), frame.height()));
        byte[][] planes = image.getData();
        for (int top = 0, chroma = 0; top < height; top += 2) {
            for (int left = 0; left < width; left += 2, chroma++) {
                float blueness = 0;
                float redness = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int x = Math.min(left + corner % 2, frame.width() - 1);
                    int y = Math.min(top + corner / 2, frame.height() - 1);
                    int red = frame.channel(x, y, 0);
                    int blue = frame.channel(x, y, 2);
                    float luma = 0.2126f * red + 0.7152f * frame.channel(x, y, 1) + 0.0722f * blue;
                    planes[0][(top + corner / 2) * width + left + corner % 2] =
                            (byte) (Math.round(16 + luma * 219 / 255) - 128);
                    blueness += (blue - luma) / 1.8556f / 4;
                    redness += (red - luma) / 1.5748f / 4;
                }
                planes[1][chroma] = (byte) Math.round(blueness * 224 / 255);
                planes[2][chroma] = (byte) Math.round(redness * 224 / 255);
            }
        }
        return image;
    }

    /** Keeps one quality, as far as a frame has room for it, and says what its colours mean. */
    private static final class Encoder extends H264Encoder {
        private static final int BT_709 = 1;
        private static final int SRGB_CURVE = 13;
        private static final int UNSPECIFIED_FORMAT = 5;

        Encoder() {
            super(new DumbRateControl() {
                @Override
                public int startPicture(Size size, int maxBytes, SliceType type) {
                    super.startPicture(size, maxBytes, type);
                    return QUANTIZER;
                }
            });
        }

        @Override
        public SeqParameterSet initSPS(Size size) {
            VUIParameters usage = new VUIParameters();
            usage.videoSignalTypePresentFlag = true;
            usage.videoFormat = UNSPECIFIED_FORMAT;
            usage.colourDescriptionPresentFlag = true;
            usage.colourPrimaries = BT_709;
            usage.transferCharacteristics = SRGB_CURVE;
            usage.matrixCoefficients = BT_709;
            SeqParameterSet parameters = super.initSPS(size);
            parameters.vuiParams = usage;
            return parameters;
        }
    }
}
