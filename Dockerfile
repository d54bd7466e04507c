FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1

COPY requirements.txt /tmp/source/
RUN pip install -r /tmp/source/requirements.txt

COPY . /tmp/source
RUN pip install --no-deps /tmp/source \
    && rm -r /tmp/source \
    && useradd --create-home --uid 10001 shelter \
    && install -d -o shelter /home/shelter/data

USER 10001
WORKDIR /home/shelter
# Without DATABASE_URL the SQLite file lives here: mount a volume on it.
ENV XDG_DATA_HOME=/home/shelter/data

CMD ["shelterbot", "run"]
