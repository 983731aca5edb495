package mote.film.print;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mote.asset.ImageCodec;
import mote.asset.Pixels;
import mote.disk.AtomicFile;
import mote.film.Footage;
import mote.film.Progress;
import mote.film.Take;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.DumbRateControl;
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
import org.jcodec.containers.mp4.boxes.Box;
import org.jcodec.containers.mp4.boxes.MediaHeaderBox;
import org.jcodec.containers.mp4.boxes.MovieBox;
import org.jcodec.containers.mp4.boxes.MovieHeaderBox;
import org.jcodec.containers.mp4.boxes.NodeBox;
import org.jcodec.containers.mp4.boxes.TrackHeaderBox;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/** H.264 in the baseline profile, 4:2:0 and BT.709, which browsers and chat programs play. */
public record Mp4() implements Medium {
    /** H.264's quantiser: low enough to keep sparks sharp and glows free of blocks. */
    private static final int QUANTISER = 12;
    /** The side of a macroblock, to which pictures are padded. */
    private static final int BLOCK = 16;

    private static final int TICKS_A_FRAME = 1000;

    @Override
    public Optional<String> objection(Take take) {
        return take.width() % 2 == 0 && take.height() % 2 == 0
                ? Optional.empty()
                : Optional.of("an MP4 needs an even width and height");
    }

    @Override
    public List<Path> write(Footage footage, Path file, ImageCodec codec, Progress progress) throws IOException {
        H264Encoder encoder = new Encoder();
        int ticksASecond = (int) Math.max(Math.round(footage.rate() * TICKS_A_FRAME), 1);
        List<Packet> packets = new ArrayList<>();
        for (Pixels frame : footage.pictures()) {
            Picture picture = toYuv(frame);
            VideoEncoder.EncodedFrame encoded = encoder.encodeFrame(
                    picture, ByteBuffer.allocate(2 * picture.getWidth() * picture.getHeight() + 1024));
            int number = packets.size();
            packets.add(Packet.createPacket(
                    NIOUtils.clone(encoded.getData()),
                    (long) number * TICKS_A_FRAME,
                    ticksASecond,
                    TICKS_A_FRAME,
                    number,
                    encoded.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER,
                    null));
            progress.reach(
                    "Encoding", (double) packets.size() / footage.frames().size());
        }
        AtomicFile.write(
                file,
                wrap(packets, new Size(footage.take().width(), footage.take().height())));
        return List.of(file);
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
        undate(movie);
        muxer.storeHeader(movie);
        return NIOUtils.toArray(out.getContents());
    }

    /** The muxer stamps three headers with the time of day, which would make every bake differ. */
    private static void undate(NodeBox parent) {
        for (Box box : parent.getBoxes()) {
            if (box instanceof NodeBox node) {
                undate(node);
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
    private static Picture toYuv(Pixels frame) {
        int width = Math.ceilDiv(frame.width(), BLOCK) * BLOCK;
        int height = Math.ceilDiv(frame.height(), BLOCK) * BLOCK;
        Picture picture =
                Picture.createCropped(width, height, ColorSpace.YUV420J, new Rect(0, 0, frame.width(), frame.height()));
        byte[][] planes = picture.getData();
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
        return picture;
    }

    /** Keeps one quality, as far as a frame has room for it, and says what its colours mean. */
    private static final class Encoder extends H264Encoder {
        private static final int BT_709 = 1;
        private static final int SRGB_CURVE = 13;
        private static final int UNSPECIFIED_FORMAT = 5;

        Encoder() {
            super(new DumbRateControl() {
                @Override
                public int startPicture(Size size, int mostBytes, SliceType type) {
                    super.startPicture(size, mostBytes, type);
                    return QUANTISER;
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
