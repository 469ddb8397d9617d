FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/sudoku-bot /usr/local/bin/
RUN useradd --system sudoku && install -d -o sudoku /data
USER sudoku
WORKDIR /data
VOLUME /data
ENTRYPOINT ["sudoku-bot"]
