# Model-translated.
release: リリース
release date: リリース日
recording: レコーディング
track: [トラック, 収録曲]
right owner: 権利者
show type: ショー種別
picture: 画像
credit: クレジット
popularity: 人気度
audio description: 音響特徴量
dataset: データセット
data feed: データフィード
delivery: 配信
repository: マスターデータ
matching: マッチング
rate limit: レート制限
work: 作品
