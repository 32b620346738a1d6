#!/usr/bin/env bash
# Videos of a game whose frame changes size.
# Heavy: it needs ffmpeg.
# shellcheck source=tests/fixtures/canvas/canvas.sh
source "$SOURCE/tests/fixtures/canvas/canvas.sh"

video_size() {
    ffprobe -v error -select_streams v -count_packets -of csv=p=0 \
        -show_entries stream=width,height,nb_read_packets "$1"
}

# The part of a picture that is not black, as WxH+X+Y.
lit() {
    convert "$1" -bordercolor black -border 1 -trim -format '%wx%h+%[fx:page.x-1]+%[fx:page.y-1]' info:
}

test_a_video_has_the_commonest_size_and_fits_the_others() {
    record_canvas plain '2 tap small' '7 tap large' '8 tap tall' '9 end'
    exits 0 canvas plain export rec -o video.mkv --scale 2
    same "$(video_size video.mkv)" 640,400,10
    ffmpeg -v error -i video.mkv -start_number 0 -fps_mode passthrough %d.png
    exits 0 canvas plain shot rec --tick 2 -o shot.png
    cmp <(convert shot.png -sample 200% rgb:-) <(convert 2.png rgb:-)
    same "$(lit 7.png) $(colour_at 7.png 580 325)" "640x360+0+20 20c040"
    same "$(lit 8.png) $(colour_at 8.png 360 300)" "200x320+220+40 20c040"

    # The game's samples are 100 for each tick that has run.
    same "$(ffmpeg -v error -i video.mkv -vn -f s16le - | od -An -v -td2 -w2 | uniq -c | xargs)" \
        "$(printf '1600 %s00\n' {1..10} | xargs)"

    exits 0 canvas plain export rec -o end.gif --from 7
    same "$(video_size end.gif | cut -d, -f1,2)" 200,320
}

run_tests "$@"
